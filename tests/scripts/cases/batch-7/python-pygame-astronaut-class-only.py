from enum import Enum, auto

import pygame
from config import FLOOR_Y, GRAVITY, JUMP_SPEED


class Mode(Enum):
    WALKING = auto()
    FLYING = auto()


class Astronaut:
    """The player. Position is the point between the feet."""

    def __init__(self, x: float) -> None:
        self.pos = pygame.Vector2(x, FLOOR_Y)
        self.vel = pygame.Vector2()
        self.acc = pygame.Vector2(0, GRAVITY)
        self.mode = Mode.WALKING
        self.oxygen = 60.0
        self.whoosh = pygame.mixer.Sound("sfx/whoosh.wav")

    def handle_event(self, event: pygame.event.Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        if event.key == pygame.K_SPACE and self.mode is Mode.WALKING:
            self.vel.y = -JUMP_SPEED
            self.mode = Mode.FLYING
            self.whoosh.play()

    def update(self, dt: float) -> None:
        self.oxygen -= dt
        if self.mode is Mode.FLYING:
            self.pos += self.vel * dt + 0.5 * self.acc * dt ** 2
            self.vel += self.acc * dt
            if self.pos.y > FLOOR_Y:
                self.pos.y, self.vel.y = FLOOR_Y, 0
                self.mode = Mode.WALKING

    def draw(self, surface: pygame.Surface) -> None:
        pygame.draw.circle(surface, "white", self.pos - (0, 16), 16)
