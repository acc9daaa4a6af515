// Both of Unity's input systems. Only the jump key is ever pressed.
using Driver;

namespace UnityEngine
{
    public enum KeyCode
    {
        None, Space, Return, Escape, LeftShift, LeftControl, UpArrow, DownArrow, LeftArrow, RightArrow,
        A, C, D, E, Q, R, S, W, X, Z
    }

    public static class Input
    {
        static bool IsJumpKey(KeyCode key) => key == Timeline.jumpKey;
        static bool IsJumpButton(string name) => name == "Jump";

        // A key's name is its KeyCode in lower case, and an arrow's is its direction alone.
        static bool IsJumpKey(string name) =>
            name == Timeline.jumpKey.ToString().Replace("Arrow", "").ToLowerInvariant();

        public static bool GetKey(KeyCode key) => Timeline.IsHeld && IsJumpKey(key);
        public static bool GetKey(string name) => Timeline.IsHeld && IsJumpKey(name);
        public static bool GetButton(string name) => Timeline.IsHeld && IsJumpButton(name);

        public static bool GetKeyDown(KeyCode key) => Timeline.WasPressed && IsJumpKey(key);
        public static bool GetKeyDown(string name) => Timeline.WasPressed && IsJumpKey(name);
        public static bool GetButtonDown(string name) => Timeline.WasPressed && IsJumpButton(name);

        public static bool GetKeyUp(KeyCode key) => Timeline.WasReleased && IsJumpKey(key);
        public static bool GetKeyUp(string name) => Timeline.WasReleased && IsJumpKey(name);
        public static bool GetButtonUp(string name) => Timeline.WasReleased && IsJumpButton(name);

        public static float GetAxisRaw(string name) => GetButton(name) ? 1 : 0;
        public static float GetAxis(string name) => GetAxisRaw(name);
        public static bool GetMouseButton(int button) => false;
        public static bool GetMouseButtonDown(int button) => false;
    }
}

namespace UnityEngine.InputSystem
{
    public class InputValue
    {
        public bool isPressed => Timeline.IsHeld;
        public T Get<T>() where T : struct => new T();
    }

    public class KeyControl
    {
        readonly KeyCode key;
        internal KeyControl(KeyCode key) { this.key = key; }

        public bool isPressed => Input.GetKey(key);
        public bool wasPressedThisFrame => Input.GetKeyDown(key);
        public bool wasReleasedThisFrame => Input.GetKeyUp(key);
    }

    public class Keyboard
    {
        public static readonly Keyboard current = new Keyboard();

        public readonly KeyControl spaceKey = new KeyControl(KeyCode.Space);
        public readonly KeyControl upArrowKey = new KeyControl(KeyCode.UpArrow);
        public readonly KeyControl leftArrowKey = new KeyControl(KeyCode.LeftArrow);
        public readonly KeyControl rightArrowKey = new KeyControl(KeyCode.RightArrow);
        public readonly KeyControl aKey = new KeyControl(KeyCode.A);
        public readonly KeyControl dKey = new KeyControl(KeyCode.D);
        public readonly KeyControl wKey = new KeyControl(KeyCode.W);
    }
}
