import time
import pygame
from pygame.locals import *

pygame.init()
win = pygame.display.set_mode((700, 700))
fps = pygame.time.Clock()
img = pygame.image.load("llama.png")

GROUND = 640
llama = {"x": 50, "y": GROUND, "fall": 0, "air": False}
spit = []

def do_jump(dt):
    if not llama["air"]:
        llama["fall"] = -30000 * dt
        llama["air"] = True

def physics(dt):
    llama["fall"] += 1400 * dt
    llama["y"] += llama["fall"] * dt
    if llama["y"] > GROUND:
        llama["y"] = GROUND
        llama["fall"] = 0
        llama["air"] = False

before = time.time()
while 1:
    dt = time.time() - before
    before = time.time()
    for ev in pygame.event.get():
        if ev.type == QUIT:
            raise SystemExit
        if ev.type == KEYDOWN:
            if ev.key in (K_UP, K_w):
                do_jump(dt)
            if ev.key == K_x:
                spit.append([llama["x"], llama["y"]])
    physics(dt)
    win.fill((200, 230, 255))
    for s in spit:
        s[0] += 500 * dt
        pygame.draw.circle(win, (255, 255, 255), s, 4)
    win.blit(img, (llama["x"], llama["y"]))
    pygame.display.update()
    fps.tick(60)
