"""Photograph the table for the README: scripts/python docs/images/draw_table.py

It needs `scripts/setup dev`. It follows the hints until a position is worth a picture, so each
run gives a different one.
"""

import io
import subprocess
import sys
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from typing import Any

import httpx
from PIL import Image
from playwright.sync_api import sync_playwright

PICTURE = Path(__file__).with_name("table.png")
FIND_BROWSER = Path(__file__).parents[2] / "scripts" / "page_tools.py"


def is_lively(view: dict[str, Any], move: str) -> bool:
    mine, theirs = view["sides"]
    speeds = {*mine["bases"], *theirs["bases"], theirs["threat_speed"]} - {None}
    is_busy = any(mine["bases"]) and any(theirs["bases"]) and len(theirs["threats"]) > 1
    is_early = len(mine["hand"]) > 3 and move.startswith("play FA-")
    return bool(view["results"]) and is_early and is_busy and len(speeds) > 1


def lively_match(api: httpx.Client) -> str:
    while True:
        match = f"matches/{api.post('matches', json={'mode': 'standard'}).json()['id']}"
        while (state := api.get(match).json())["status"] == "playing":
            if decision := state["view"]["decision"]:
                move = api.get(f"{match}/hints").json()["hints"][0]["move"]
                if is_lively(state["view"], move):
                    return str(state["id"])
                api.post(f"{match}/moves", json={"move": move, "decision": decision["id"]})


def photograph(url: str, key: str) -> bytes:
    path = subprocess.check_output([sys.executable, FIND_BROWSER, "browser"], text=True).strip()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.add_init_script(f"localStorage.setItem('bh2045.key', '{key}')")
        page.goto(url)
        page.get_by_role("button", name="Hint").click()
        page.locator(".preview .sure").wait_for(state="attached")
        return page.screenshot(animations="disabled")


def main() -> None:
    key = token_hex(16)
    with TemporaryDirectory() as data:
        command = [sys.executable, "-m", "bh2045", "serve", "--port=0", f"--data={data}"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                url = server.stdout.readline().split()[2]
                headers = {"Authorization": f"Bearer {key}"}
                api = httpx.Client(base_url=f"{url}api/", headers=headers, timeout=60)
                png = photograph(f"{url}#/match/{lively_match(api)}", key)
            finally:
                server.terminate()
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
