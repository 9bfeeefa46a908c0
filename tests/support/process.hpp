#pragma once

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ashta::test {

class TempFolder {
 public:
  TempFolder() {
    std::string name = (std::filesystem::temp_directory_path() / "ashta-test-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
    path_ = name;
  }
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

inline std::string file_text(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

inline void write_text(const std::filesystem::path& path, std::string_view text) {
  std::ofstream(path, std::ios::binary) << text;
}

using Environment = std::vector<std::pair<std::string, std::string>>;

// In a forked child: becomes the real program, with its XDG folders under `home`.
[[noreturn]] inline void become_ashta(std::vector<std::string> args, const std::filesystem::path& home,
                                      const Environment& environment = {}) {
  setenv("XDG_STATE_HOME", (home / "state").c_str(), 1);
  setenv("XDG_DATA_HOME", (home / "data").c_str(), 1);
  setenv("XDG_CACHE_HOME", (home / "cache").c_str(), 1);
  setenv("TERM", "xterm-256color", 1);
  setenv("LC_ALL", "C.UTF-8", 1);
  unsetenv("NO_COLOR");
  for (const auto& [name, value] : environment) setenv(name.c_str(), value.c_str(), 1);
  std::signal(SIGPIPE, SIG_DFL);
  args.insert(args.begin(), ASHTA_BINARY);
  std::vector<char*> words;
  words.reserve(args.size() + 1);
  for (std::string& arg : args) words.push_back(arg.data());
  words.push_back(nullptr);
  execv(ASHTA_BINARY, words.data());
  _exit(127);
}

// The exit status, or 128 plus the signal that ended the process.
inline int wait_for_exit(pid_t pid) {
  int status = 0;
  waitpid(pid, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

struct Finished {
  int status;
  std::string out, err;
};

// Runs the program to its end. Runs that share a `home` share their saved games.
inline Finished run_ashta_in(const TempFolder& home, std::vector<std::string> args,
                             const std::string& input = "") {
  const TempFolder streams;
  write_text(streams.path() / "in", input);
  const pid_t pid = fork();
  if (pid < 0) throw std::runtime_error("cannot fork");
  if (pid == 0) {
    dup2(open((streams.path() / "in").c_str(), O_RDONLY), STDIN_FILENO);
    dup2(creat((streams.path() / "out").c_str(), 0600), STDOUT_FILENO);
    dup2(creat((streams.path() / "err").c_str(), 0600), STDERR_FILENO);
    become_ashta(std::move(args), home.path());
  }
  const int status = wait_for_exit(pid);
  return {status, file_text(streams.path() / "out"), file_text(streams.path() / "err")};
}

inline Finished run_ashta(std::vector<std::string> args, const std::string& input = "") {
  return run_ashta_in(TempFolder{}, std::move(args), input);
}

// The program, running, on a pair of pipes or an 80×24 pseudo-terminal. Its errors join its output.
class Child {
 public:
  enum class Link : std::uint8_t { pipe, terminal };

  Child(Link link, std::vector<std::string> args, const Environment& environment = {}) {
    std::signal(SIGPIPE, SIG_IGN);
    const auto [its_input, its_output] = link == Link::pipe ? open_pipes() : open_terminal();
    pid_ = fork();
    if (pid_ < 0) throw std::runtime_error("cannot fork");
    if (pid_ == 0) {
      setsid();
      if (link == Link::terminal) ioctl(its_input, TIOCSCTTY, 0);
      dup2(its_input, STDIN_FILENO);
      dup2(its_output, STDOUT_FILENO);
      dup2(its_output, STDERR_FILENO);
      become_ashta(std::move(args), home_.path(), environment);
    }
    close(its_input);
    close(its_output);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    if (pid_ > 0) {
      ::kill(pid_, SIGKILL);
      wait_for_exit(pid_);
    }
    close(input_);
    close(output_);
  }

  void send(std::string_view text) const {
    while (!text.empty()) {
      const ssize_t written = write(input_, text.data(), text.size());
      if (written < 0) return;
      text.remove_prefix(static_cast<std::size_t>(written));
    }
  }

  // The output up to and including `mark`, or all that is left if the program ends first.
  std::string read_until(std::string_view mark) {
    while (unread_.find(mark) == std::string::npos) {
      if (!read_more()) return std::exchange(unread_, "");
    }
    std::string text = unread_.substr(0, unread_.find(mark) + mark.size());
    unread_.erase(0, text.size());
    return text;
  }

  // Waits for the program to end by itself.
  Finished finish() {
    while (read_more()) continue;
    return {wait_for_exit(std::exchange(pid_, 0)), std::exchange(unread_, ""), ""};
  }

  Finished kill(int signal) {
    if (pid_ > 0) ::kill(pid_, signal);
    return finish();
  }

 private:
  std::pair<int, int> open_pipes() {
    std::array<int, 2> in{};
    std::array<int, 2> out{};
    if (pipe2(in.data(), O_CLOEXEC) != 0 || pipe2(out.data(), O_CLOEXEC) != 0) {
      throw std::runtime_error("cannot open a pipe");
    }
    input_ = in[1];
    output_ = out[0];
    return {in[0], out[1]};
  }

  std::pair<int, int> open_terminal() {
    input_ = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (input_ < 0 || grantpt(input_) != 0 || unlockpt(input_) != 0) {
      throw std::runtime_error("cannot open a pseudo-terminal");
    }
    output_ = fcntl(input_, F_DUPFD_CLOEXEC, 0);
    const winsize size{24, 80, 0, 0};
    ioctl(input_, TIOCSWINSZ, &size);
    const int its_end = open(ptsname(input_), O_RDWR | O_NOCTTY | O_CLOEXEC);
    return {its_end, fcntl(its_end, F_DUPFD_CLOEXEC, 0)};
  }

  bool read_more() {
    constexpr int hung_after_ms = 120'000;
    pollfd ready{output_, POLLIN, 0};
    if (poll(&ready, 1, hung_after_ms) == 0) throw std::runtime_error("the program hangs after: " + unread_);
    std::array<char, 4096> bytes{};
    const ssize_t count = read(output_, bytes.data(), bytes.size());
    if (count > 0) unread_.append(bytes.data(), static_cast<std::size_t>(count));
    return count > 0;
  }

  TempFolder home_;
  pid_t pid_ = 0;
  int input_ = -1;
  int output_ = -1;
  std::string unread_;
};

}  // namespace ashta::test
