from dataclasses import dataclass
from enum import Enum, auto

import pygame


class Mode(Enum):
    GROUND = auto()
    RISING = auto()
    FALLING = auto()


@dataclass
class Cat:
    x: float = 120.0
    height: float = 0.0  # above the floor, up is positive
    speed: float = 0.0
    mode: Mode = Mode.GROUND
    pounce: float = 430.0
    weight: float = 1500.0
    lift: float = 7.0

    def update(self, dt: float, holding: bool) -> None:
        if self.mode is Mode.GROUND:
            if holding:
                self.speed = self.pounce
                self.mode = Mode.RISING
            return

        if self.mode is Mode.RISING:
            if holding:
                self.speed += self.lift
            if self.speed <= 0:
                self.mode = Mode.FALLING

        self.speed -= self.weight * dt
        self.height += self.speed * dt
        if self.height <= 0:
            self.height, self.speed, self.mode = 0.0, 0.0, Mode.GROUND


COLOURS = {Mode.GROUND: "white", Mode.RISING: "gold", Mode.FALLING: "orange"}


def main() -> None:
    pygame.init()
    window = pygame.display.set_mode((640, 480))
    clock = pygame.time.Clock()
    cat = Cat()
    dt = 0.0

    while not any(e.type == pygame.QUIT for e in pygame.event.get()):
        keys = pygame.key.get_pressed()
        if keys[pygame.K_LEFT]:
            cat.x -= 200 * dt
        if keys[pygame.K_RIGHT]:
            cat.x += 200 * dt
        cat.update(dt, keys[pygame.K_SPACE])

        window.fill("black")
        pygame.draw.circle(window, COLOURS[cat.mode], (cat.x, 440 - cat.height), 16)
        pygame.display.set_caption(f"{cat.mode.name} {clock.get_fps():.0f} fps")
        pygame.display.flip()
        dt = clock.tick(75) / 1000

    pygame.quit()


main()
