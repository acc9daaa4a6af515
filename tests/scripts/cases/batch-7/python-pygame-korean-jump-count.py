import pygame
import random

pygame.init()
화면 = pygame.display.set_mode((640, 480))
pygame.display.set_caption("점프 게임")
clock = pygame.time.Clock()

x_pos, y_pos = 80, 400
is_jump = False
count = 9
enemy_x = 640
score = 0

running = True
while running:
    clock.tick(30)  # 초당 프레임
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            is_jump = True

    # 점프 처리
    if is_jump:
        if count >= -9:
            y_pos -= count * abs(count) * 0.6
            count -= 1
        else:
            count = 9
            is_jump = False

    enemy_x -= 8
    if enemy_x < -40:
        enemy_x = 640 + random.randint(0, 200)
        score += 1

    화면.fill((255, 255, 255))
    pygame.draw.rect(화면, (0, 0, 255), (x_pos, y_pos, 40, 40))
    pygame.draw.rect(화면, (255, 0, 0), (enemy_x, 410, 30, 30))
    pygame.display.update()

pygame.quit()
