import time
import pygame
from pygame import Vector2 as V

SETTINGS = {"size": (960, 540), "gravity": 26, "hop": 10, "road": 460}


class Biker:
    def __init__(self):
        self.pos = V(150, SETTINGS["road"])
        self.vel = V()
        self.airborne = False

    def hop(self):
        if self.airborne:
            return
        self.vel.y = -SETTINGS["hop"]
        self.airborne = True

    def update(self, dt):
        if self.airborne:
            self.vel.y += SETTINGS["gravity"] * dt
        self.pos += self.vel
        if self.pos.y > SETTINGS["road"]:
            self.pos.y = SETTINGS["road"]
            self.vel.y = 0
            self.airborne = False


class Scene:
    def handle(self, event): pass
    def update(self, dt): pass
    def draw(self, surf): surf.fill((0, 0, 0))


class Ride(Scene):
    def __init__(self):
        self.biker = Biker()
        self.scroll = 0

    def handle(self, event):
        if event.type == pygame.KEYDOWN and event.key == pygame.K_UP:
            self.biker.hop()

    def update(self, dt):
        self.scroll = (self.scroll + 300 * dt) % 960
        self.biker.update(dt)

    def draw(self, surf):
        super().draw(surf)
        pygame.draw.circle(surf, (250, 200, 0), self.biker.pos, 18)


class App:
    def __init__(self):
        pygame.init()
        self.window = pygame.display.set_mode(SETTINGS["size"])
        self.scene = Ride()  # TODO Title()
        self.alive = True

    def run(self):
        before = time.time()
        while self.alive:
            dt = time.time() - before
            before = time.time()
            for event in pygame.event.get():
                if event.type == pygame.QUIT:
                    self.alive = False
                self.scene.handle(event)
            self.scene.update(dt)
            self.scene.draw(self.window)
            pygame.display.flip()


App().run()
