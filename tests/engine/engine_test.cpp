#include "engine/engine.hpp"

#include <gmock/gmock.h>

#include "formats/json.hpp"

namespace ashta::engine {
namespace {

Json ask(const Json& request, Limits limits = {}) {
  return Json::parse(Engine(limits).answer(request.dump()));
}

// Red holds a 1 and a 4. From step 14, a 1 lands on Blue's pawn at its step 7.
Json about(const char* op, const Json& more = Json::object()) {
  Json request =
      Json::parse(R"({"rules":"ashta-chamma","position":{"seats":[0,2],"pawns":[[0,0,3,14],[0,0,0,7]],
    "open":[false,false],"turn":0,"phase":"move","hand":[1,4],"streak":0,"owed":0,"ranking":[]}})");
  request["op"] = op;
  request.merge_patch(more);
  return request;
}

TEST(Engine, StartsAGameAndEchoesTheId) {
  const Json reply =
      ask({{"id", {"any", 1}}, {"op", "new"}, {"rules", {{"pawns", 1}}}, {"seats", {1, 3}}, {"first", 1}});
  EXPECT_EQ(reply.dump(),
            R"({"id":["any",1],"position":{"seats":[1,3],"pawns":[[0],[0]],"open":[false,false],)"
            R"("turn":1,"phase":"throw","hand":[],"streak":0,"owed":0,"ranking":[]}})");
}

TEST(Engine, ListsEachLegalMoveOnce) {
  EXPECT_EQ(ask(about("legal")).dump(),
            R"({"throws":[],"moves":[{"from":0,"throw":1,"to":1},{"from":3,"throw":1,"to":4},)"
            R"({"from":14,"throw":1,"to":15},{"from":0,"throw":4,"to":4},{"from":3,"throw":4,"to":7}]})");
}

TEST(Engine, ListsThrowsWithTheirOdds) {
  const Json reply = ask(about("legal", {{"position", {{"phase", "throw"}}}}));
  EXPECT_EQ(reply["throws"][1], Json({{"throw", 2}, {"odds", 0.375}}));
  EXPECT_TRUE(reply["moves"].empty());
}

TEST(Engine, AppliesAnActionAndSaysWhatHappened) {
  const Json reply = ask(about("apply", {{"action", {{"from", 14}, {"throw", 1}}}}));
  EXPECT_EQ(reply["position"]["pawns"].dump(), "[[0,0,3,15],[0,0,0,0]]");
  EXPECT_EQ(reply["events"][1].dump(), R"({"type":"cut","player":0,"victim":1,"count":1,"from":7,"to":0})");
}

TEST(Engine, GreedyPrefersACutThenSafetyThenTheForemostPawn) {
  const auto choice = [](const Json& pawns) {
    return ask(about("choose", {{"bot", "greedy"}, {"position", {{"pawns", pawns}}}}))["action"].dump();
  };
  EXPECT_EQ(choice({{0, 0, 3, 14}, {0, 0, 0, 7}}), R"({"from":14,"throw":1})");
  EXPECT_EQ(choice({{0, 0, 3, 14}, {0, 0, 0, 0}}), R"({"from":3,"throw":1})");
  EXPECT_EQ(choice({{1, 2, 5, 9}, {0, 0, 0, 0}}), R"({"from":9,"throw":4})");
}

TEST(Engine, AnErrorNamesItsField) {
  const auto field = [](const Json& request) { return ask(request)["error"]["field"]; };
  EXPECT_EQ(field(about("leagl")), "op");
  EXPECT_EQ(field(about("legal", {{"rules", "chess"}})), "rules");
  EXPECT_EQ(field(about("legal", {{"rules", {{"pawns", 9}}}})), "rules.pawns");
  EXPECT_EQ(field(about("legal", {{"position", {{"turn", 2}}}})), "position.turn");
  EXPECT_EQ(field(about("legal", {{"position", {{"pawns", {{0, 0, 3, 3}, {0, 0, 0, 0}}}}}})),
            "position.pawns[0]");
  EXPECT_EQ(field(about("apply", {{"action", {{"from", 14}, {"throw", 4}}}})), "action");
  EXPECT_EQ(field(about("perft", {{"depth", 21}})), "depth");
  EXPECT_EQ(field(about("choose", {{"bot", "clever"}})), "bot");
  EXPECT_EQ(field({{"op", "legal"}, {"rules", "ashta-chamma"}}), "position");
}

TEST(Engine, PerftStopsAtItsBudget) {
  EXPECT_EQ(ask(about("perft", {{"depth", 1}}))["nodes"], 5);
  EXPECT_EQ(ask(about("perft", {{"depth", 20}}), {.perft_budget = 1000})["error"]["code"], "too_much_work");
}

}  // namespace
}  // namespace ashta::engine
