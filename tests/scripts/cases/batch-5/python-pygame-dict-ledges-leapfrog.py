import pygame

W, H = 640, 480
GRAV = 1100
LEAP = 500

pygame.init()
disp = pygame.display.set_mode((W, H))
timer = pygame.time.Clock()

ledges = [(0, 440, 640), (260, 350, 110), (430, 270, 140)]  # x, top, width
p = {"x": 50.0, "y": 400.0, "vy": 0.0, "jumps": 0}
guard = {"x": 440, "dir": 1}
SIZE = 26


def ledge_under(x, old_y, new_y):
    for lx, top, lw in ledges:
        if lx - SIZE < x < lx + lw and old_y + SIZE <= top <= new_y + SIZE:
            return top
    return None


def move(dt):
    new_y = p["y"] + p["vy"] * dt + GRAV * dt * dt / 2
    p["vy"] += GRAV * dt
    top = ledge_under(p["x"], p["y"], new_y)
    if top is not None:
        p["y"] = top - SIZE
        p["vy"] = 0
        p["jumps"] = 2
    else:
        p["y"] = new_y


done = False
while not done:
    dt = timer.tick(120) * 0.001
    for e in pygame.event.get():
        if e.type == pygame.QUIT: done = True
        elif e.type == pygame.KEYDOWN and e.key == pygame.K_SPACE and p["jumps"] > 0:
            p["vy"] = -LEAP if p["jumps"] == 2 else -LEAP * 0.8
            p["jumps"] -= 1
    pressed = pygame.key.get_pressed()
    if pressed[pygame.K_LEFT]: p["x"] -= 200 * dt
    if pressed[pygame.K_RIGHT]: p["x"] += 200 * dt
    move(dt)

    guard["x"] += guard["dir"] * 60 * dt
    if not 430 <= guard["x"] <= 545:
        guard["dir"] *= -1

    disp.fill((235, 235, 220))
    for lx, top, lw in ledges:
        pygame.draw.rect(disp, (60, 60, 60), (lx, top, lw, 12))
    pygame.draw.rect(disp, (0, 90, 200), (p["x"], p["y"], SIZE, SIZE))
    pygame.display.flip()
