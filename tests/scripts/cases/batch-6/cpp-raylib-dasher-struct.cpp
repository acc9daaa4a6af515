#include "raylib.h"

struct Runner
{
    Vector2 pos{100.f, 320.f};
    float velocity{};

    bool onGround() const { return pos.y >= 320.f; }

    void tick(float dT)
    {
        constexpr float gravity{1'100.f};
        constexpr float jumpVel{-520.f};
        if (onGround()) velocity = IsKeyPressed(KEY_SPACE) ? jumpVel : 0.f;
        velocity += gravity * dT * 0.5f;
        pos.y += velocity * dT;
        velocity += gravity * dT * 0.5f;
        if (onGround()) pos.y = 320.f;
    }
};

int main()
{
    InitWindow(512, 380, "Dash");
    Runner runner;
    while (!WindowShouldClose())
    {
        runner.tick(GetFrameTime());
        BeginDrawing();
        ClearBackground(WHITE);
        DrawRectangle(runner.pos.x, runner.pos.y, 40, 60, BLUE);
        EndDrawing();
    }
    CloseWindow();
}
