import pygame
pygame.init()

win = pygame.display.set_mode((500, 500))
x, y = 60, 420
isJump = False
jumpCount = 9

run = True
while run:
    pygame.time.delay(30)
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            run = False

    keys = pygame.key.get_pressed()
    if keys[pygame.K_RIGHT] and x < 460:
        x += 5
    if not isJump:
        if keys[pygame.K_SPACE]:
            isJump = True
    elif jumpCount >= -9:
        y -= jumpCount * abs(jumpCount) * 0.5
        jumpCount -= 1
    else:
        isJump = False
        jumpCount = 9

    win.fill((0, 0, 0))
    pygame.draw.rect(win, (255, 0, 0), (x, y, 40, 60))
    pygame.display.update()
pygame.quit()
