import pygame
pygame.init()

win = pygame.display.set_mode((640, 480))
pygame.display.set_caption("my game")

walkRight = [pygame.image.load('R%s.png' % i) for i in range(1, 5)]
standing = pygame.image.load('standing.png')
clock = pygame.time.Clock()

x = 60
y = 400
vel = 6
isJump = False
jumpCount = 9
walkCount = 0
right = False

def redraw():
    global walkCount
    win.fill((0,0,0))
    if right:
        win.blit(walkRight[walkCount // 3 % 4], (x,y))
        walkCount += 1
    else:
        win.blit(standing, (x,y))
    pygame.display.update()

run = True
while run:
    clock.tick(30)
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            run = False

    keys = pygame.key.get_pressed()
    right = False
    if keys[pygame.K_LEFT] and x > vel:
        x -= vel
    if keys[pygame.K_RIGHT] and x < 600:
        x += vel
        right = True

    if not(isJump):
        if keys[pygame.K_SPACE]:
            isJump = True
            walkCount = 0
    else:
        if jumpCount >= -9:
            neg = 1
            if jumpCount < 0:
                neg = -1
            y -= (jumpCount ** 2) * 0.4 * neg
            jumpCount -= 1
        else:
            isJump = False
            jumpCount = 9

    redraw()

pygame.quit()
