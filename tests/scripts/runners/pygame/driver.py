"""Runs player.py, from the current folder, in pygame. A frame ends when the game shows it."""

import json
import os
import runpy
import sys
import time
from pathlib import Path
from types import ModuleType

# pygame loads these if it can, which more than doubles the time of a run. The game may still import them.
OPTIONAL_MODULES = ("numpy", "pkg_resources")
sys.modules.update(dict.fromkeys(OPTIONAL_MODULES))
import pygame

for optional in OPTIONAL_MODULES:
    del sys.modules[optional]

SETTINGS = json.loads(Path("settings.json").read_text(encoding="utf-8"))
FPS, PRESS, RELEASE, END = map(int, os.environ["JUMP_TIMELINE"].split())
JUMP_KEY = getattr(pygame, SETTINGS["key"])
POSITION = compile(SETTINGS["y"], "the y setting", "eval")
UP = 1 if SETTINGS["yUp"] else -1

frame = 0


def seconds():
    return frame / FPS


def milliseconds():
    """Rounds the running total, so that frames at 60 fps last 17, 16 and 17 ms."""
    return int(frame * 1000 / FPS + 0.5)


class Clock:
    """Never waits, and ignores the cap that the game asks for."""

    def __init__(self):
        self.last_tick = milliseconds()
        self.interval = 0

    def tick(self, framerate=0):
        self.interval = milliseconds() - self.last_tick
        self.last_tick += self.interval
        return self.interval

    def get_time(self):
        return self.interval

    def get_fps(self):
        return float(FPS)

    tick_busy_loop = tick
    get_rawtime = get_time


class PressedKeys:
    """Holds the keyboard's state as it was when the game asked."""

    def __init__(self):
        self.keys = {JUMP_KEY} if PRESS <= frame < RELEASE else set()

    def __getitem__(self, key):
        return key in self.keys


class Silence:
    """Stands in for a sound or for the music, whose files are not here."""

    def __getattr__(self, name):
        return lambda *args, **kwargs: None


def end_frame(*rectangles):
    """Reports the height as the caller sees it, and puts the next frame's key event into pygame's own queue."""
    global frame
    if frame >= PRESS - 1:
        game = sys._getframe(1)
        print(f"sample {frame} {UP * float(eval(POSITION, game.f_globals, game.f_locals))}")
    frame += 1
    if frame == END:
        os._exit(0)
    if frame in (PRESS, RELEASE):
        kind = pygame.KEYDOWN if frame == PRESS else pygame.KEYUP
        pygame.event.post(pygame.event.Event(kind, key=JUMP_KEY, mod=0, unicode=""))


def open_window(*args, set_mode=pygame.display.set_mode, **kwargs):
    """Clips all drawing to one pixel, since nobody looks and filling a screen is slow."""
    screen = set_mode(*args, **kwargs)
    screen.set_clip(0, 0, 1, 1)
    return screen


def replace_devices():
    time.time = time.monotonic = time.perf_counter = seconds
    time.sleep = pygame.time.wait = pygame.time.delay = lambda duration: duration
    pygame.time.get_ticks = milliseconds
    pygame.time.Clock = Clock
    pygame.key.get_pressed = PressedKeys
    pygame.display.set_mode = open_window
    pygame.display.flip = pygame.display.update = end_frame
    pygame.image.load = lambda *args: pygame.Surface((32, 32))
    pygame.mixer.Sound = lambda *args, **kwargs: Silence()
    pygame.mixer.music = Silence()


def add_modules():
    for name, members in SETTINGS["modules"].items():
        module = sys.modules[name] = ModuleType(name)
        module.__dict__.update({**SETTINGS["values"], **members})


replace_devices()
add_modules()
if "host" in SETTINGS:
    pygame.init()
    open_window((800, 600))
    sys.path.insert(0, os.getcwd())
    exec(compile("\n".join(SETTINGS["host"]), "the host setting", "exec"), {"pygame": pygame})
else:
    runpy.run_path("player.py", run_name="__main__")
