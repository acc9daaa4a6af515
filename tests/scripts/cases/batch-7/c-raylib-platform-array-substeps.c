#include "raylib.h"

static const float DT = 1.0f / 90.0f;
static Rectangle floors[] = {
    { 0, 500, 900, 40 },
    { 320, 400, 120, 16 },
    { 560, 320, 120, 16 },
};
static Rectangle me = { 80, 460, 28, 40 };
static float vy;
static int standing, wantJump;

static void step(void)
{
    me.x += (IsKeyDown(KEY_D) - IsKeyDown(KEY_A)) * 230 * DT;
    if (wantJump && standing) vy = -610;
    wantJump = standing = 0;
    vy += 1500 * DT;
    me.y += vy * DT;
    for (int i = 0; i < sizeof floors / sizeof floors[0]; i++) {
        if (vy > 0 && CheckCollisionRecs(me, floors[i])) {
            me.y = floors[i].y - me.height;
            vy = 0;
            standing = 1;
        }
    }
}

int main(void)
{
    float acc = 0;
    InitWindow(900, 540, "ledges");
    while (!WindowShouldClose()) {
        wantJump |= IsKeyPressed(KEY_SPACE);
        acc += GetFrameTime();
        while (acc >= DT) { step(); acc -= DT; }
        BeginDrawing();
        ClearBackground(BLACK);
        for (int i = 0; i < 3; i++) DrawRectangleRec(floors[i], GRAY);
        DrawRectangleRec(me, ORANGE);
        EndDrawing();
    }
    CloseWindow();
}
