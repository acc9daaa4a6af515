// Unity's vectors and functions of numbers. They work in single precision, as Unity's do.
using System;

namespace UnityEngine
{
    public static class Mathf
    {
        public const float PI = 3.14159274f;
        public const float Infinity = float.PositiveInfinity;
        public const float Epsilon = float.Epsilon;

        public static float Abs(float value) => Math.Abs(value);
        public static float Ceil(float value) => (float)Math.Ceiling(value);
        public static float Cos(float angle) => (float)Math.Cos(angle);
        public static float Exp(float power) => (float)Math.Exp(power);
        public static float Floor(float value) => (float)Math.Floor(value);
        public static float Log(float value) => (float)Math.Log(value);
        public static float Pow(float value, float power) => (float)Math.Pow(value, power);
        public static float Round(float value) => (float)Math.Round(value);
        public static float Sign(float value) => value < 0 ? -1 : 1;
        public static float Sin(float angle) => (float)Math.Sin(angle);
        public static float Sqrt(float value) => (float)Math.Sqrt(value);
        public static int CeilToInt(float value) => (int)Ceil(value);
        public static int FloorToInt(float value) => (int)Floor(value);
        public static int RoundToInt(float value) => (int)Round(value);

        public static float Max(float a, float b) => a > b ? a : b;
        public static float Min(float a, float b) => a < b ? a : b;
        public static int Max(int a, int b) => a > b ? a : b;
        public static int Min(int a, int b) => a < b ? a : b;
        public static float Clamp(float value, float low, float high) => value < low ? low : Min(value, high);
        public static float Clamp01(float value) => Clamp(value, 0, 1);
        public static float Lerp(float from, float to, float amount) => from + Clamp01(amount) * (to - from);
        public static bool Approximately(float a, float b) => Abs(a - b) <= 1e-6f * Max(Abs(a), Abs(b));

        public static float MoveTowards(float from, float to, float step) =>
            Abs(to - from) > step ? from + step * Sign(to - from) : to;
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z = 0)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }

        public static readonly Vector3 zero = new Vector3(), one = new Vector3(1, 1, 1);
        public static readonly Vector3 right = new Vector3(1, 0, 0), left = new Vector3(-1, 0, 0);
        public static readonly Vector3 up = new Vector3(0, 1, 0), down = new Vector3(0, -1, 0);
        public static readonly Vector3 forward = new Vector3(0, 0, 1), back = new Vector3(0, 0, -1);

        public float sqrMagnitude => Dot(this, this);
        public float magnitude => Mathf.Sqrt(sqrMagnitude);
        public Vector3 normalized => magnitude < 1e-5f ? zero : this / magnitude;
        public void Normalize() => this = normalized;

        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static Vector3 Lerp(Vector3 from, Vector3 to, float amount) =>
            from + Mathf.Clamp01(amount) * (to - from);

        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator *(Vector3 v, float factor) =>
            new Vector3(v.x * factor, v.y * factor, v.z * factor);
        public static Vector3 operator /(Vector3 v, float divisor) =>
            new Vector3(v.x / divisor, v.y / divisor, v.z / divisor);
        public static Vector3 operator *(float factor, Vector3 v) => v * factor;
        public static Vector3 operator -(Vector3 v) => -1 * v;
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + -b;
        public static bool operator ==(Vector3 a, Vector3 b) => (a - b).magnitude < 1e-5f;
        public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);
    }

    // A Vector2 does its arithmetic as a Vector3.
    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y)
        {
            this.x = x;
            this.y = y;
        }

        public static implicit operator Vector3(Vector2 v) => v.In3D;
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
        Vector3 In3D => new Vector3(x, y);

        public static readonly Vector2 zero = Vector3.zero, one = Vector3.one;
        public static readonly Vector2 right = Vector3.right, left = Vector3.left, up = Vector3.up, down = Vector3.down;

        public float magnitude => In3D.magnitude;
        public Vector2 normalized => In3D.normalized;

        public static Vector2 Lerp(Vector2 from, Vector2 to, float amount) => Vector3.Lerp(from, to, amount);

        public static Vector2 operator +(Vector2 a, Vector2 b) => a.In3D + b.In3D;
        public static Vector2 operator -(Vector2 a, Vector2 b) => a.In3D - b.In3D;
        public static Vector2 operator -(Vector2 v) => -v.In3D;
        public static Vector2 operator *(Vector2 v, float factor) => v.In3D * factor;
        public static Vector2 operator *(float factor, Vector2 v) => v.In3D * factor;
        public static Vector2 operator /(Vector2 v, float divisor) => v.In3D / divisor;
        public static bool operator ==(Vector2 a, Vector2 b) => a.In3D == b.In3D;
        public static bool operator !=(Vector2 a, Vector2 b) => a.In3D != b.In3D;
    }

    public struct Bounds
    {
        public Vector3 center, size;
        public Vector3 extents => 0.5f * size;
        public Vector3 min => center - extents;
        public Vector3 max => center + extents;
    }
}
