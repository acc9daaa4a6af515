#include "raylib.h"

struct Actor
{
    Rectangle rec;
    Vector2 pos;
    int frame;
    float runningTime;
};

bool isOnGround(const Actor& a, int windowHeight)
{
    return a.pos.y >= windowHeight - a.rec.height;
}

Actor animate(Actor a, float dT, int lastFrame)
{
    a.runningTime += dT;
    if (a.runningTime >= 1.0 / 12.0)
    {
        a.runningTime = 0.0;
        a.rec.x = a.frame * a.rec.width;
        a.frame = a.frame == lastFrame ? 0 : a.frame + 1;
    }
    return a;
}

int main()
{
    const int windowSize[2]{720, 540};
    InitWindow(windowSize[0], windowSize[1], "Rooftop Dash");

    Texture2D sheet = LoadTexture("textures/runner.png");
    Actor runner{{0, 0, 64, 64}, {120, windowSize[1] - 64.f}, 0, 0.f};

    // (pixels/s)/s
    const float gravity{1'400};
    const float jumpVel{-36'000};
    float velocity{};

    SetTargetFPS(60);
    while (!WindowShouldClose())
    {
        const float dT{GetFrameTime()};
        BeginDrawing();
        ClearBackground(WHITE);

        if (isOnGround(runner, windowSize[1]))
        {
            runner.pos.y = windowSize[1] - runner.rec.height;
            velocity = 0;
            runner = animate(runner, dT, 5);
            if (IsKeyPressed(KEY_SPACE)) velocity += jumpVel * dT;
        }
        else
        {
            velocity += gravity * dT;
        }

        runner.pos.y += velocity * dT;

        DrawTextureRec(sheet, runner.rec, runner.pos, WHITE);
        EndDrawing();
    }
    UnloadTexture(sheet);
    CloseWindow();
}
