// The little of Unity that the exports use, with Unity's names and defaults. A name that one version
// or input setting lacks is missing here too, so an unguarded use of it does not compile.
using System;

// A floor at y = 0, a ceiling, and the player's hands.
public static class World
{
    public static float ceiling, top, steer;
    public static bool held, wasHeld;

    public static UnityEngine.CollisionFlags Move(UnityEngine.Transform transform, UnityEngine.Vector3 motion)
    {
        var to = transform.position + motion;
        var hit = UnityEngine.CollisionFlags.None;
        if (to.y < 0) hit = UnityEngine.CollisionFlags.Below;
        if (to.y > ceiling) hit = UnityEngine.CollisionFlags.Above;
        to.y = Math.Min(Math.Max(to.y, 0), ceiling);
        transform.position = to;
        top = Math.Max(top, to.y);
        return hit;
    }
}

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator *(Vector3 a, float d) => new Vector3(a.x * d, a.y * d, a.z * d);
        public static Vector3 operator /(Vector3 a, float d) => new Vector3(a.x / d, a.y / d, a.z / d);
        public static Vector3 Lerp(Vector3 a, Vector3 b, float t) => a * (1 - t) + b * t;
    }

    public static class Mathf
    {
        public static float Max(float a, float b) => Math.Max(a, b);
        public static float Min(float a, float b) => Math.Min(a, b);
        public static float Round(float a) => (float)Math.Round(a);
    }

    public static class Time
    {
        public static float deltaTime, fixedDeltaTime;
    }

    public class SerializeField : Attribute { }

    public class RequireComponent : Attribute
    {
        public readonly Type type;
        public RequireComponent(Type type) { this.type = type; }
    }

    public class Transform
    {
        public Vector3 position;
    }

    public class Component
    {
        public Transform transform;
        internal Component required;
        public T GetComponent<T>() where T : Component => (T)required;
    }

    public class MonoBehaviour : Component { }

    [Flags]
    public enum CollisionFlags { None = 0, Sides = 1, Above = 2, Below = 4 }

    public class CharacterController : Component
    {
        public float minMoveDistance = 0.001f;
        public bool isGrounded { get; private set; }

        public CollisionFlags Move(Vector3 motion)
        {
            bool tooShort = Math.Sqrt(motion.x * motion.x + motion.y * motion.y) < minMoveDistance;
            var hit = tooShort ? CollisionFlags.None : World.Move(transform, motion);
            isGrounded = hit == CollisionFlags.Below;
            return hit;
        }
    }

    public enum RigidbodyInterpolation { None, Interpolate, Extrapolate }

    public class Rigidbody : Component
    {
        public bool useGravity = true, freezeRotation;
        public float sleepThreshold = 0.005f;
        public RigidbodyInterpolation interpolation;
        Vector3 speed;
        float damping = 0.5f; // not Unity's default, but what a reader may have left in the Inspector
#if UNITY_6000_0_OR_NEWER
        public Vector3 linearVelocity { get => speed; set => speed = value; }
        public float linearDamping { get => damping; set => damping = value; }
#else
        public Vector3 velocity { get => speed; set => speed = value; }
        public float drag { get => damping; set => damping = value; }
#endif

        // Velocity first. The floor is found before the move, so a take-off step still reports it.
        internal bool Simulate(float dt)
        {
            bool touching = transform.position.y <= 0;
            if (useGravity) speed.y -= 9.81f * dt;
            speed *= 1 - damping * dt;
            if (World.Move(transform, speed * dt) != CollisionFlags.None) speed.y = 0;
            return touching;
        }
    }

    public struct ContactPoint
    {
        public Vector3 normal => Vector3.up;
    }

    public class Collision
    {
        public int contactCount => 1;
        public ContactPoint GetContact(int index) => new ContactPoint();
    }

#if ENABLE_LEGACY_INPUT_MANAGER
    public static class Input
    {
        public static bool GetButtonDown(string name) => name == "Jump" && World.held && !World.wasHeld;
        public static bool GetButtonUp(string name) => name == "Jump" && !World.held && World.wasHeld;
        public static float GetAxisRaw(string name) => name == "Horizontal" ? World.steer : 0;
    }
#endif
}

#if ENABLE_INPUT_SYSTEM
namespace UnityEngine.InputSystem
{
    public class KeyControl
    {
        internal bool down, wasDown;
        public bool wasPressedThisFrame => down && !wasDown;
        public bool wasReleasedThisFrame => !down && wasDown;
        public float ReadValue() => down ? 1 : 0;
    }

    public class Keyboard
    {
        public static Keyboard current => new Keyboard();
        public KeyControl spaceKey => new KeyControl { down = World.held, wasDown = World.wasHeld };
        public KeyControl leftArrowKey => new KeyControl { down = World.steer < 0 };
        public KeyControl rightArrowKey => new KeyControl { down = World.steer > 0 };
    }
}
#endif
