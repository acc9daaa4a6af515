import pygame
pygame.init()

win = pygame.display.set_mode((640, 480))
pygame.display.set_caption("my first game")
clock = pygame.time.Clock()

x = 60
y = 400
w = 36
h = 56
vel = 6
facing = 1
bullets = []

isJump = False
jumpCount = 9

run = True
while run:
    clock.tick(30)

    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            run = False

    keys = pygame.key.get_pressed()

    if keys[pygame.K_LEFT] and x > 0:
        x -= vel
        facing = -1
    if keys[pygame.K_RIGHT] and x < 640 - w:
        x += vel
        facing = 1
    if keys[pygame.K_f] and len(bullets) < 4:
        bullets.append([x + w//2, y + h//2, facing])

    if not(isJump):
        if keys[pygame.K_SPACE]:
            isJump = True
    else:
        if jumpCount >= -9:
            y -= jumpCount * abs(jumpCount) * 0.5
            jumpCount -= 1
        else:
            isJump = False
            jumpCount = 9

    win.fill((20,20,40))
    for b in bullets[:]:
        b[0] += 10 * b[2]
        if not 0 < b[0] < 640:
            bullets.remove(b)
        pygame.draw.circle(win, (255,255,0), (b[0], b[1]), 4)
    pygame.draw.rect(win, (0,200,255), (x, y, w, h))
    pygame.display.update()

pygame.quit()
