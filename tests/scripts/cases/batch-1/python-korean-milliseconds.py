import pygame
##############################################
# 기본 초기화 (반드시 해야 하는 것들)
pygame.init()

screen_width = 640 # 가로 크기
screen_height = 640 # 세로 크기
screen = pygame.display.set_mode((screen_width, screen_height))
pygame.display.set_caption("점프 연습")
clock = pygame.time.Clock()
##############################################

character = pygame.image.load("images/character.png")
character_height = 70
character_x_pos = screen_width / 2
ground = screen_height - 50 - character_height # 바닥 위치
character_y_pos = ground

to_x = 0
to_y = 0
character_speed = 0.4
jump_power = 0.72
gravity = 0.03

game_font = pygame.font.Font(None, 40)
start_ticks = pygame.time.get_ticks()

running = True
while running:
    dt = clock.tick(60) # 초당 프레임 수

    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        if event.type == pygame.KEYDOWN:
            if event.key == pygame.K_LEFT:
                to_x -= character_speed
            elif event.key == pygame.K_RIGHT:
                to_x += character_speed
            elif event.key == pygame.K_UP and character_y_pos == ground: # 바닥에서만 점프
                to_y = -jump_power
        if event.type == pygame.KEYUP:
            if event.key == pygame.K_LEFT or event.key == pygame.K_RIGHT:
                to_x = 0

    # 캐릭터 위치 정의
    to_y += gravity
    character_x_pos += to_x * dt
    character_y_pos += to_y * dt

    if character_y_pos > ground:
        character_y_pos = ground
        to_y = 0

    elapsed_time = (pygame.time.get_ticks() - start_ticks) / 1000
    timer = game_font.render(str(int(elapsed_time)), True, (255, 255, 255))

    screen.fill((80, 160, 220))
    screen.blit(character, (character_x_pos, character_y_pos))
    screen.blit(timer, (10, 10))
    pygame.display.update() # 화면 다시 그리기

pygame.quit()
