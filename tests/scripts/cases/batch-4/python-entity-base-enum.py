from enum import Enum, auto

import pygame
from pygame import Vector2

from constants import *


class Action(Enum):
    IDLE = auto()
    WALK = auto()
    JUMP = auto()
    FALL = auto()


class Entity:
    max_fall_speed = 900

    def __init__(self, x, y):
        self.position = Vector2(x, y)
        self.velocity = Vector2(0, 0)
        self.on_floor = False

    def update(self, dt):
        self.position += self.velocity * dt
        self.velocity.y = min(self.max_fall_speed, self.velocity.y + GRAVITY * dt)

        self.on_floor = self.position.y >= FLOOR_Y
        if self.on_floor:
            self.position.y = FLOOR_Y
            self.velocity.y = 0


class Player(Entity):
    walk_speed = 190
    jump_speed = 680

    def __init__(self, x, y):
        super().__init__(x, y)
        self.action = Action.IDLE
        self.anim_time = 0.0
        self.hearts = 3

    def handle_event(self, event):
        if event.type == pygame.KEYDOWN and event.key == pygame.K_z:
            if self.action in (Action.IDLE, Action.WALK):
                self.velocity.y = -self.jump_speed
                self.set_action(Action.JUMP)
        elif event.type == pygame.KEYUP and event.key == pygame.K_z:
            if self.action is Action.JUMP:
                self.velocity.y *= 0.4

    def set_action(self, action):
        if action != self.action:
            self.action, self.anim_time = action, 0.0

    def update(self, dt):
        pressed = pygame.key.get_pressed()
        self.velocity.x = self.walk_speed * (pressed[pygame.K_RIGHT] - pressed[pygame.K_LEFT])
        super().update(dt)

        self.anim_time += dt
        if self.on_floor:
            self.set_action(Action.WALK if self.velocity.x else Action.IDLE)
        elif self.velocity.y > 0:
            self.set_action(Action.FALL)

    def take_hit(self, from_x):
        self.hearts -= 1
        self.velocity = Vector2(250 if from_x < self.position.x else -250, -300)
