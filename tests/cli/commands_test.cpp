#include <gmock/gmock.h>

#include "formats/json.hpp"
#include "support/process.hpp"

namespace ashta::test {
namespace {

using testing::HasSubstr;

TEST(Flags, AWrongOneIsNamedWithWhatIsAllowed) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"simulat"}, "did you mean \"simulate\""},
      {{"simulate", "--gmaes", "5"}, "did you mean \"--games\""},
      {{"simulate", "--games", "0"}, "--games: must be a whole number from 1"},
      {{"simulate", "--seed", "-1"}, "--seed"},
      {{"simulate", "--players", "greedy"}, "two to four"},
      {{"simulate", "--players", "gredy,random"}, "did you mean \"greedy\""},
      {{"simulate", "--rules", "missing.toml"}, "missing.toml: No such file"},
      {{"simulate", "--rules", "/dev/zero"}, "too large"},
  };
  for (const auto& [args, message] : cases) {
    const Finished run = run_ashta(args);
    EXPECT_EQ(run.status, 2) << message;
    EXPECT_THAT(run.err, HasSubstr(message));
    EXPECT_EQ(run.out, "");
  }
}

TEST(Simulate, PrintsOneObjectThatOnlyTheSeedDecides) {
  const auto with_threads = [](const char* threads) {
    return run_ashta({"simulate", "--games", "300", "--seed", "4", "--threads", threads, "--json"}).out;
  };
  EXPECT_EQ(with_threads("1"), with_threads("2"));
  const Json report = Json::parse(with_threads("1"));
  EXPECT_EQ(report["wins"][0].get<int>() + report["wins"][1].get<int>(), report["games"]);
  EXPECT_GT(report["moves"], 300 * 24);
}

TEST(EngineCommand, RepliesToEachLineAtOnce) {
  Child engine(Child::Link::pipe, {"engine"});
  engine.send("{\"op\":\"new\",\"rules\":\"ashta-chamma\",\"seats\":[0,2]}\r\n");
  EXPECT_EQ(Json::parse(engine.read_until("\n"))["position"]["phase"], "throw");
}

TEST(EngineCommand, ReadsOnAfterAnyLine) {
  const Finished run = run_ashta({"engine"}, std::string(5'000'000, 'x') + "\n" + std::string(200'000, '[') +
                                                 "\n\xff\n" + R"({"op":"new","rules":"ashta-chamma"})");
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.out, testing::MatchesRegex(".*too_long.*\n.*32 deep.*\n.*bad_json.*\n.*position.*\n"));
}

// What people stored with any release must open in every later one.
TEST(StoredSamples, EveryVersionOfEveryFormatOpens) {
  for (const auto& [folder, command] : {std::pair{"records", "replay"}, std::pair{"rules", "rules"}}) {
    int samples = 0;
    for (const auto& file :
         std::filesystem::directory_iterator(std::filesystem::path(ASHTA_TEST_DATA) / folder)) {
      const Finished run = run_ashta({command, file.path(), "--json"});
      EXPECT_EQ(run.status, 0) << run.err;
      ++samples;
    }
    EXPECT_GT(samples, 0);
  }
}

}  // namespace
}  // namespace ashta::test
