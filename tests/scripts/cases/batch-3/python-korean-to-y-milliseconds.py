import pygame
import random
##############################################
# 기본 초기화 (반드시 해야 하는 것들)
pygame.init()

screen_width = 640   # 가로 크기
screen_height = 720  # 세로 크기
screen = pygame.display.set_mode((screen_width, screen_height))
pygame.display.set_caption("장애물 넘기")

clock = pygame.time.Clock()
##############################################

character = pygame.image.load("images/character.png")
character_height = 64
stage_height = 50
character_x_pos = 80
character_y_pos = screen_height - stage_height - character_height
ground_y_pos = character_y_pos

to_y = 0            # 세로 이동 방향
jump_speed = 0.7
gravity = 0.03

enemy = pygame.image.load("images/enemy.png")
enemy_x_pos = screen_width
score = 0

running = True
while running:
    dt = clock.tick(60)  # 초당 프레임 수

    # 2. 이벤트 처리
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        if event.type == pygame.KEYDOWN:
            if event.key == pygame.K_SPACE and character_y_pos == ground_y_pos:
                to_y = -jump_speed

    # 3. 캐릭터 위치 정의
    character_y_pos += to_y * dt
    to_y += gravity

    if character_y_pos >= ground_y_pos:  # 바닥 경계값 처리
        character_y_pos = ground_y_pos
        to_y = 0

    enemy_x_pos -= 0.3 * dt
    if enemy_x_pos < -40:
        enemy_x_pos = screen_width + random.randint(0, 300)
        score += 1

    # 5. 화면에 그리기
    screen.fill((200, 230, 255))
    screen.blit(character, (character_x_pos, character_y_pos))
    screen.blit(enemy, (enemy_x_pos, ground_y_pos + 32))
    pygame.display.update()

pygame.quit()
