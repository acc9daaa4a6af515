#include "raylib.h"

#define GRAVITY      1000.0f
#define JUMP_SPEED   520.0f
#define WALK_SPEED   180.0f
#define SUBSTEP      (1.0f/240.0f)
#define LEDGE_COUNT  4

typedef struct {
    Vector2 pos;      // middle of the feet
    float fall;
    bool grounded;
    int gems;
} Miner;

static const Rectangle ledges[LEDGE_COUNT] = {
    { 0, 420, 900, 60 },
    { 260, 320, 140, 12 },
    { 480, 240, 120, 12 },
    { 680, 330, 100, 12 },
};

static void StepMiner(Miner *m, float h)
{
    float next = m->pos.y + m->fall*h;
    m->grounded = false;

    for (int i = 0; i < LEDGE_COUNT; i++)
    {
        const Rectangle *r = &ledges[i];
        if (m->pos.x < r->x || m->pos.x > r->x + r->width) continue;
        if (m->pos.y <= r->y && next >= r->y)
        {
            m->pos.y = r->y;
            m->fall = 0.0f;
            m->grounded = true;
            return;
        }
    }
    m->pos.y = next;
    m->fall += GRAVITY*h;
}

int main(void)
{
    InitWindow(900, 480, "gem miner");
    Miner miner = { .pos = { 80, 380 } };
    float leftover = 0.0f;

    while (!WindowShouldClose())
    {
        if (IsKeyDown(KEY_A)) miner.pos.x -= WALK_SPEED*GetFrameTime();
        if (IsKeyDown(KEY_D)) miner.pos.x += WALK_SPEED*GetFrameTime();
        if (IsKeyPressed(KEY_SPACE) && miner.grounded) miner.fall = -JUMP_SPEED;

        for (leftover += GetFrameTime(); leftover >= SUBSTEP; leftover -= SUBSTEP) StepMiner(&miner, SUBSTEP);

        BeginDrawing();
            ClearBackground(BLACK);
            for (int i = 0; i < LEDGE_COUNT; i++) DrawRectangleRec(ledges[i], BROWN);
            DrawRectangle(miner.pos.x - 12, miner.pos.y - 36, 24, 36, ORANGE);
            DrawText(TextFormat("GEMS %02i", miner.gems), 12, 12, 20, WHITE);
        EndDrawing();
    }

    CloseWindow();
    return 0;
}
