#include <raylib.h>
#include <algorithm>
#include <vector>

namespace cfg {
constexpr float kTick = 1.f / 60.f;
constexpr float kSnow = 380.f;
constexpr float kGravity = 0.5f;   // px per tick^2
constexpr float kJump = 10.5f;
}

class Yeti {
public:
    explicit Yeti(float x) : pos_{x, cfg::kSnow} {}
    void RequestJump() { buffer_ = 5; }
    void Tick() {
        if (buffer_ > 0) {
            --buffer_;
            if (Standing()) { vy_ = -cfg::kJump; buffer_ = 0; }
        }
        vy_ = std::min(vy_ + cfg::kGravity, 9.f);
        pos_.y += vy_;
        if (Standing()) { pos_.y = cfg::kSnow; vy_ = 0.f; }
    }
    [[nodiscard]] bool Standing() const { return pos_.y >= cfg::kSnow; }
    void Draw() const { DrawRectangle(static_cast<int>(pos_.x), static_cast<int>(pos_.y) - 50, 36, 50, WHITE); }

private:
    Vector2 pos_;
    float vy_{0.f};
    int buffer_ = 0;
};

struct Game {
    Yeti yeti{120.f};
    std::vector<Vector2> flakes{{100, 0}, {340, 90}, {610, 200}};
    float spare = 0;

    void Update(float dt) {
        if (IsKeyPressed(KEY_UP)) yeti.RequestJump();
        for (spare += dt; spare >= cfg::kTick; spare -= cfg::kTick) {
            yeti.Tick();
            for (auto& f : flakes) f.y = f.y > 450 ? 0 : f.y + 1;
        }
    }
};

int main() {
    InitWindow(800, 450, "Yeti");
    Game game;
    while (!WindowShouldClose()) {
        game.Update(GetFrameTime());
        BeginDrawing();
        ClearBackground(DARKGRAY);
        for (const auto& [x, y] : game.flakes) DrawCircle(x, y, 2, WHITE);
        game.yeti.Draw();
        EndDrawing();
    }
    CloseWindow();
}
