from __future__ import annotations
from dataclasses import dataclass
from enum import Enum, auto
import pygame as pg

STEP = 1 / 120
ROOF = 420


class Mode(Enum):
    SITTING = auto()
    FLYING = auto()


@dataclass
class Cat:
    x: float = 120.0
    y: float = ROOF
    vy: float = 0.0
    spring: float = 540.0
    weight: float = 1400.0
    mode: Mode = Mode.SITTING
    queued: bool = False

    def step(self, h: float, holding: bool) -> None:
        match self.mode:
            case Mode.SITTING if self.queued:
                self.vy, self.mode = -self.spring, Mode.FLYING
            case Mode.FLYING:
                heavy = 1 if holding or self.vy > 0 else 2.2
                self.vy += self.weight * heavy * h
                self.y += self.vy * h
                if self.y >= ROOF:
                    self.y, self.vy, self.mode = ROOF, 0.0, Mode.SITTING
        self.queued = False


def main() -> None:
    pg.init()
    screen = pg.display.set_mode((800, 480))
    clock = pg.time.Clock()
    cat = Cat()
    lag = 0.0

    while True:
        for ev in pg.event.get():
            if ev.type == pg.QUIT:
                return
            if ev.type == pg.KEYDOWN and ev.key in (pg.K_z, pg.K_UP):
                cat.queued = True

        lag += clock.tick(144) / 1000
        keys = pg.key.get_pressed()
        while lag >= STEP:
            cat.step(STEP, keys[pg.K_z] or keys[pg.K_UP])
            lag -= STEP

        screen.fill("midnightblue")
        pg.draw.circle(screen, "orange", (cat.x, cat.y - 14), 14)
        pg.display.set_caption(f"rooftops {clock.get_fps():.0f} fps")
        pg.display.flip()


if __name__ == "__main__":
    main()
