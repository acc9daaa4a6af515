#include "raylib.h"
#include <algorithm>

class Samurai {
public:
    void Update(float dt);
    void Draw() const { DrawRectangle((int)pos.x, (int)pos.y - 48, 24, 48, RED); }
private:
    enum class Phase { Ground, Rising, Falling };
    static constexpr float kFloor = 560.f;
    static constexpr int kHoldFrames = 12;
    Phase phase = Phase::Ground;
    Vector2 pos{120.f, kFloor};
    Vector2 vel{0.f, 0.f};
    int held = 0;
};

void Samurai::Update(float dt) {
    vel.x = IsKeyDown(KEY_D) ? 250.f : IsKeyDown(KEY_A) ? -250.f : 0.f;
    if (phase == Phase::Ground && IsKeyPressed(KEY_SPACE)) {
        phase = Phase::Rising;
        held = 0;
    }
    if (phase == Phase::Rising) {
        vel.y = -420.f;
        if (++held >= kHoldFrames || IsKeyUp(KEY_SPACE)) phase = Phase::Falling;
    } else if (phase == Phase::Falling) {
        vel.y = std::min(vel.y + 1900.f * dt, 800.f);
    }
    pos.x += vel.x * dt;
    pos.y += vel.y * dt;
    if (pos.y > kFloor) {
        pos.y = kFloor;
        vel.y = 0.f;
        phase = Phase::Ground;
    }
}

int main() {
    InitWindow(960, 600, "Samurai");
    Samurai player;
    while (!WindowShouldClose()) {
        player.Update(GetFrameTime());
        BeginDrawing();
        ClearBackground(RAYWHITE);
        player.Draw();
        EndDrawing();
    }
    CloseWindow();
}
