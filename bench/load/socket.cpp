#include "load/socket.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/socket.h>

#include <array>
#include <csignal>

namespace ashta::load {
namespace {

volatile std::sig_atomic_t interrupted = 0;

}  // namespace

// A signal ends the run from within `poll`, so that the temporary folder is still removed.
Poller::Poller() : epoll_(checked(::epoll_create1(EPOLL_CLOEXEC), "epoll_create1")) {
  for (const int number : {SIGINT, SIGTERM}) std::signal(number, [](int /*number*/) { interrupted = 1; });
}

bool Poller::poll(Clock::time_point deadline) {
  const std::chrono::nanoseconds wait = std::max(deadline - Clock::now(), Clock::duration::zero());
  const timespec timeout{.tv_sec = wait.count() / std::nano::den, .tv_nsec = wait.count() % std::nano::den};
  std::array<epoll_event, 256> events;
  const int ready = ::epoll_pwait2(epoll_.get(), events.data(), events.size(), &timeout, nullptr);
  if (interrupted != 0) throw std::runtime_error("interrupted");
  if (ready < 0 && errno == EINTR) return true;
  checked(ready, "epoll_pwait2");
  for (int index = 0; index < ready; ++index) static_cast<Socket*>(events[index].data.ptr)->read();
  return ready > 0;
}

Socket::Socket(Poller& poller, int port, Receiver receiver)
    : poller_(poller),
      socket_(checked(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "socket")),
      receiver_(std::move(receiver)) {
  const int on = 1;
  checked(::setsockopt(socket_.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on), "setsockopt");
  const sockaddr_in address{.sin_family = AF_INET,
                            .sin_port = htons(static_cast<std::uint16_t>(port)),
                            .sin_addr = {htonl(INADDR_LOOPBACK)}};
  checked(::connect(socket_.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address), "connect");
  epoll_event interest{.events = EPOLLIN, .data = {.ptr = this}};
  checked(::epoll_ctl(poller_.epoll_.get(), EPOLL_CTL_ADD, socket_.get(), &interest), "epoll_ctl");
  write(
      "GET /ws HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
      "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: YXNodGEgY2hhbW1hIDEyMw==\r\n\r\n");
}

void Socket::send(std::string_view text) {
  send_frame(Opcode::text, text);
}

void Socket::read() {
  static std::array<char, 65536> chunk;
  const ssize_t size = ::recv(socket_.get(), chunk.data(), chunk.size(), 0);
  if (size <= 0) {
    closed_ = true;
    ::epoll_ctl(poller_.epoll_.get(), EPOLL_CTL_DEL, socket_.get(), nullptr);
    return;
  }
  unread_.append(chunk.data(), size);
  std::string_view bytes = unread_;
  while (upgraded_ ? take_frame(bytes) : take_handshake(bytes)) {
  }
  unread_.erase(0, unread_.size() - bytes.size());
}

bool Socket::take_handshake(std::string_view& bytes) {
  const std::size_t end = bytes.find("\r\n\r\n");
  if (end == std::string_view::npos) return false;
  if (!bytes.starts_with("HTTP/1.1 101"))
    throw std::runtime_error("the server refused a connection: " + std::string(bytes, 0, bytes.find('\r')));
  bytes.remove_prefix(end + 4);
  upgraded_ = true;
  write(unsent_);
  return true;
}

// RFC 6455, section 5.2.
bool Socket::take_frame(std::string_view& bytes) {
  if (bytes.size() < 2) return false;
  std::size_t length = bytes[1] & 0x7f;
  const std::size_t header = length == 127 ? 10 : length == 126 ? 4 : 2;
  if (bytes.size() < header) return false;
  if (header > 2) length = 0;
  for (const char byte : bytes.substr(2, header - 2)) length = length << 8 | static_cast<unsigned char>(byte);
  if (bytes.size() < header + length) return false;

  const auto opcode = static_cast<Opcode>(bytes[0] & 0x0f);
  if (opcode == Opcode::text) receiver_(bytes.substr(header, length));
  if (opcode == Opcode::ping) send_frame(Opcode::pong, bytes.substr(header, length));
  bytes.remove_prefix(header + length);
  return true;
}

void Socket::send_frame(Opcode opcode, std::string_view payload) {
  constexpr int top_bit = 0x80;  // "Final" in the first byte, "masked" in the second.
  const std::size_t length = payload.size();
  std::string frame{static_cast<char>(top_bit | static_cast<int>(opcode)),
                    static_cast<char>(top_bit | std::min<std::size_t>(length, 126))};
  if (length >= 126) frame += {static_cast<char>(length >> 8), static_cast<char>(length)};
  frame.append(4, '\0').append(payload);  // A mask of zeros leaves the payload as it is.
  if (!upgraded_) {
    unsent_ += frame;
    return;
  }
  write(frame);
}

void Socket::write(std::string_view bytes) {
  if (::send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL) < 0) closed_ = true;
}

}  // namespace ashta::load
