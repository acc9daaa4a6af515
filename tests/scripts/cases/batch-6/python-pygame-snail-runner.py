import pygame, time

pygame.init()
screen = pygame.display.set_mode((800, 400))
clock = pygame.time.Clock()
player_surf = pygame.image.load('graphics/runner.png').convert_alpha()
player_y = 300.0
player_gravity = 0
snail_x = 800
last_time = time.time()

while True:
    dt = time.time() - last_time
    last_time = time.time()
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            raise SystemExit
        if event.type == pygame.KEYDOWN:
            if event.key == pygame.K_SPACE and player_y >= 300:
                player_gravity = -720

    snail_x -= 240 * dt
    if snail_x < -50: snail_x = 800

    player_gravity += 32
    player_y += player_gravity * dt
    if player_y >= 300:
        player_y = 300
        player_gravity = 0

    screen.fill('#d0f4f7')
    screen.blit(player_surf, (80, player_y))
    pygame.draw.rect(screen, 'brown', (snail_x, 310, 40, 22))
    pygame.display.update()
    clock.tick(60)
