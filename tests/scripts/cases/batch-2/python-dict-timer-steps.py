import pygame as pg

pg.init()
display = pg.display.set_mode([700, 500])
fpsClock = pg.time.Clock()

MS_PER_UPDATE = 10

guy = {"x": 50, "y": 300, "w": 30, "h": 40, "yv": 0, "standing": False}
ledges = [(0, 460, 700, 40), (250, 370, 120, 15), (450, 290, 120, 15)]
lava = pg.Rect(560, 450, 80, 10)
deaths = 0
leftover = 0


def physics(keys):
    global deaths
    if keys[pg.K_a]: guy["x"] -= 2
    if keys[pg.K_d]: guy["x"] += 2
    if keys[pg.K_w] and guy["standing"]:
        guy["yv"] = -6.5

    guy["yv"] += 0.18
    guy["y"] += guy["yv"]

    guy["standing"] = False
    for (lx, ly, lw, lh) in ledges:
        if lx - guy["w"] < guy["x"] < lx + lw:
            if guy["yv"] > 0 and ly <= guy["y"] + guy["h"] <= ly + lh:
                guy["y"] = ly - guy["h"]
                guy["yv"] = 0
                guy["standing"] = True

    if lava.collidepoint(guy["x"], guy["y"] + guy["h"] - 5):
        deaths += 1
        guy["x"] = 50


playing = True
while playing:
    for ev in pg.event.get():
        if ev.type == pg.QUIT: playing = False

    # someone on reddit told me to do it this way so it runs the same on the school laptops
    leftover += fpsClock.tick(240)
    steps, leftover = divmod(leftover, MS_PER_UPDATE)
    for _ in range(steps):
        physics(pg.key.get_pressed())

    display.fill((250, 240, 220))
    for l in ledges:
        pg.draw.rect(display, (60, 60, 60), l)
    pg.draw.rect(display, (255, 80, 0), lava)
    pg.draw.rect(display, (0, 90, 200), (guy["x"], guy["y"], guy["w"], guy["h"]))
    pg.display.flip()
