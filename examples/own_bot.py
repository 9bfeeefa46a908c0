#!/usr/bin/env python3
"""Plays a bot of its own, which always moves the pawn that lands furthest on, against `hard`.

`ashta` must be on the PATH.
"""

import json
import random
import subprocess
from typing import Any

Json = dict[str, Any]


def ask(engine: subprocess.Popen[str], op: str, **fields: object) -> Json:
    assert engine.stdin and engine.stdout
    print(json.dumps({"op": op, "rules": "ashta-chamma", **fields}), file=engine.stdin, flush=True)
    reply: Json = json.loads(engine.stdout.readline())
    if "error" in reply:
        raise SystemExit(reply["error"]["message"])
    return reply


def main() -> None:
    dice = random.Random(1)
    with subprocess.Popen(["ashta", "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as engine:
        position: Json = ask(engine, "new")["position"]
        while position["phase"] != "over":
            legal = ask(engine, "legal", position=position)
            if position["phase"] == "throw":
                [face] = dice.choices(legal["throws"], [each["odds"] for each in legal["throws"]])
                action = {"throw": face["throw"]}
            elif position["turn"] == 0:
                action = max(legal["moves"], key=lambda move: move["to"])
            else:
                action = ask(engine, "choose", position=position, bot="hard")["action"]
            position = ask(engine, "apply", position=position, action=action)["position"]
    print("My bot" if position["ranking"][0] == 0 else "hard", "wins.")


if __name__ == "__main__":
    main()
