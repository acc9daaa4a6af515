#include <raylib.h>
#include <vector>

namespace cfg {
constexpr int kWidth = 960, kHeight = 540;
constexpr float kGravity = 1400.f;
constexpr float kOllie = 620.f;
constexpr int kSubsteps = 8;
}

class Skater {
public:
    Rectangle box;

    Skater(float x, float ground) : box{x, ground - 56, 32, 56}, ground_(ground) {}

    void Ollie() {
        if (!rolling_) return;
        vy_ = -cfg::kOllie;
        rolling_ = false;
    }

    void Step(float h) {
        vy_ += cfg::kGravity * h;
        box.y += vy_ * h;
        if (box.y + box.height >= ground_) {
            box.y = ground_ - box.height;
            vy_ = 0;
            rolling_ = true;
        }
    }

    void Draw() const { DrawRectangleRec(box, rolling_ ? BLUE : ORANGE); }

private:
    float ground_;
    float vy_{0};
    bool rolling_{true};
};

int main() {
    InitWindow(cfg::kWidth, cfg::kHeight, "skate");
    Skater skater(140, cfg::kHeight - 60);
    std::vector<Rectangle> cones{{900, 450, 20, 30}, {1400, 450, 20, 30}};
    int bails = 0;

    while (!WindowShouldClose()) {
        const float dt = GetFrameTime();
        if (IsKeyPressed(KEY_SPACE)) skater.Ollie();

        // small steps so we never go through a rail
        for (int i = 0; i < cfg::kSubsteps; ++i) skater.Step(dt / cfg::kSubsteps);

        for (auto& c : cones) {
            c.x -= 320 * dt;
            if (CheckCollisionRecs(c, skater.box)) { ++bails; c.x += 1100; }
            if (c.x < -20) c.x += 1100;
        }

        BeginDrawing();
        ClearBackground(RAYWHITE);
        skater.Draw();
        for (const auto& c : cones) DrawRectangleRec(c, RED);
        DrawText(TextFormat("bails: %i", bails), 12, 12, 20, DARKGRAY);
        EndDrawing();
    }
    CloseWindow();
}
