import pygame
import time

pygame.init()
display = pygame.display.set_mode((800, 600))
robot = pygame.image.load("robot.png")
beep = pygame.mixer.Sound("beep.ogg")

robot_x = 380
robot_y = 500
speed_y = 0
boost = 0
on_floor = True
battery = 100

def start_jump():
    global on_floor, boost, battery
    if on_floor and battery > 0:
        on_floor = False
        boost = 12
        battery = battery - 1
        beep.play()

def physics(delta):
    global robot_y, speed_y, on_floor, boost
    if boost > 0 and pygame.key.get_pressed()[pygame.K_SPACE]:
        speed_y = -380
        boost = boost - 1
    else:
        boost = 0
        speed_y = speed_y + 1600 * delta

    robot_y = robot_y + speed_y * delta
    if robot_y >= 500:
        robot_y = 500
        speed_y = 0
        on_floor = True

def draw():
    display.fill((0, 0, 0))
    display.blit(robot, (robot_x, robot_y))
    pygame.draw.rect(display, (0, 255, 0), (10, 10, battery * 2, 12))
    pygame.display.flip()

last_time = time.time()
while True:
    delta = time.time() - last_time
    last_time = time.time()

    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            exit()
        if event.type == pygame.KEYDOWN:
            if event.key == pygame.K_SPACE:
                start_jump()
            if event.key == pygame.K_LEFT:
                robot_x -= 20
            if event.key == pygame.K_RIGHT:
                robot_x += 20

    physics(delta)
    draw()
