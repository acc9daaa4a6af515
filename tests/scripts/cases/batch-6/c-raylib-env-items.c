#include "raylib.h"

#define G 900
#define JUMP_SPD 420.0f

typedef struct { Vector2 position; float speed; bool canJump; } Player;

static void StepPlayer(Player *p, Rectangle *items, int count, float delta)
{
    if (IsKeyDown(KEY_SPACE) && p->canJump) p->speed = -JUMP_SPD;
    p->canJump = false;
    for (int i = 0; i < count; i++) {
        Rectangle *r = &items[i];
        if (p->position.x < r->x || p->position.x > r->x + r->width) continue;
        if (r->y >= p->position.y && r->y <= p->position.y + p->speed*delta) {
            p->position.y = r->y;
            p->speed = 0;
            p->canJump = true;
            return;
        }
    }
    p->position.y += p->speed*delta;
    p->speed += G*delta;
}

int main(void)
{
    InitWindow(800, 450, "ledges");
    Player player = { { 200, 300 }, 0, false };
    Rectangle items[] = { { 0, 400, 1000, 100 }, { 450, 320, 120, 10 } };
    Camera2D camera = { 0 };
    camera.zoom = 1.0f;
    while (!WindowShouldClose()) {
        StepPlayer(&player, items, 2, GetFrameTime());
        camera.target = player.position;
        BeginDrawing();
        BeginMode2D(camera);
        DrawCircle(player.position.x, player.position.y - 16, 16, RED);
        EndMode2D();
        EndDrawing();
    }
    CloseWindow();
}
