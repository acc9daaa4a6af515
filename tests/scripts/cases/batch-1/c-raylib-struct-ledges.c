#include "raylib.h"

#define GRAVITY      1150.0f
#define JUMP_SPEED   520.0f
#define WALK_SPEED   210.0f
#define LEDGE_COUNT  3

typedef struct {
    Vector2 pos;    // the feet
    float fall;
    bool grounded;
} Hero;

static void UpdateHero(Hero *h, const Rectangle *ledges, int count, float dt)
{
    if (IsKeyDown(KEY_LEFT)) h->pos.x -= WALK_SPEED*dt;
    if (IsKeyDown(KEY_RIGHT)) h->pos.x += WALK_SPEED*dt;
    if (IsKeyPressed(KEY_SPACE) && h->grounded) h->fall = -JUMP_SPEED;

    float nextY = h->pos.y + h->fall*dt;
    h->fall += GRAVITY*dt;
    h->grounded = false;

    for (int i = 0; i < count; i++)
    {
        const Rectangle *r = &ledges[i];
        if (h->pos.x < r->x || h->pos.x > r->x + r->width) continue;
        if (h->pos.y <= r->y && nextY >= r->y)
        {
            nextY = r->y;
            h->fall = 0.0f;
            h->grounded = true;
            break;
        }
    }
    h->pos.y = nextY;
}

int main(void)
{
    InitWindow(800, 450, "ledges");

    Hero hero = { .pos = { 100, 300 } };
    Rectangle ledges[LEDGE_COUNT] = {
        { 0, 400, 1200, 50 },
        { 260, 310, 140, 12 },
        { 480, 230, 140, 12 },
    };
    Camera2D camera = { 0 };
    camera.offset = (Vector2){ 400, 300 };
    camera.zoom = 1.0f;

    while (!WindowShouldClose())
    {
        UpdateHero(&hero, ledges, LEDGE_COUNT, GetFrameTime());
        camera.target = hero.pos;

        BeginDrawing();
            ClearBackground(SKYBLUE);
            BeginMode2D(camera);
                for (int i = 0; i < LEDGE_COUNT; i++) DrawRectangleRec(ledges[i], BROWN);
                DrawRectangle(hero.pos.x - 15, hero.pos.y - 40, 30, 40, RED);
            EndMode2D();
            DrawFPS(10, 10);
        EndDrawing();
    }

    CloseWindow();
    return 0;
}
