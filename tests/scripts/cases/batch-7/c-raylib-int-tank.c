#include "raylib.h"

#define GROUND 400
#define GRAVITY 1100.0f
#define HOP 470.0f

typedef struct {
    int x, y;
    float vy;
    bool air;
} Tank;

static void UpdateTank(Tank *t, float dt)
{
    if (IsKeyDown(KEY_RIGHT)) t->x += 3;
    if (IsKeyDown(KEY_LEFT)) t->x -= 3;
    if (!t->air && IsKeyPressed(KEY_SPACE)) {
        t->vy = -HOP;
        t->air = true;
    }
    if (!t->air) return;
    t->y += (int)(t->vy * dt);
    t->vy += GRAVITY * dt;
    if (t->y >= GROUND) {
        t->y = GROUND;
        t->air = false;
    }
}

int main(void)
{
    Tank tank = { 100, GROUND, 0.0f, false };
    InitWindow(800, 450, "hop tank");
    SetTargetFPS(60);
    while (!WindowShouldClose()) {
        UpdateTank(&tank, GetFrameTime());
        BeginDrawing();
        ClearBackground(SKYBLUE);
        DrawRectangle(tank.x, tank.y - 20, 48, 20, DARKGREEN);
        EndDrawing();
    }
    CloseWindow();
    return 0;
}
