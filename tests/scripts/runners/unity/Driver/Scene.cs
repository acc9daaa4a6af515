// The scene holds one player, with its script and components, and a flat floor at y = 0.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Reflection;
using UnityEngine;

namespace Driver
{
    // A component that the physics step moves.
    interface ISimulated
    {
        // Says whether the floor stopped the body.
        bool Simulate(float dt);
    }

    static class Scene
    {
        const BindingFlags AnyMember = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
        static readonly Type[] BodyTypes = { typeof(Rigidbody), typeof(Rigidbody2D), typeof(CharacterController) };

        public static readonly GameObject player = new GameObject { name = "Player", tag = "Player" };
        public static readonly GameObject floor = new GameObject();

        // The player's pivot, and how far that is above its feet.
        public static Vector3 position;
        public static float halfHeight;

        // Whether the floor stopped the player in the last physics step.
        public static bool isTouchingFloor;

        static readonly Dictionary<Type, object> components = new Dictionary<Type, object>();
        static object script, body;

        public static Bounds PlayerBounds => new Bounds { center = position, size = new Vector3(1, 2 * halfHeight, 1) };

        public static void Build(Assembly library, string bodyName, float pivotHeight, string floorTag)
        {
            position.y = halfHeight = pivotHeight;
            floor.name = floor.tag = floorTag;
            foreach (Type type in BodyTypes) components[type] = null;
            Type bodyType = Array.Find(BodyTypes, type => type.Name == bodyName);
            if (bodyType != null) components[bodyType] = body = Activator.CreateInstance(bodyType);

            Type scriptType =
                Array.Find(library.GetTypes(), type => !type.IsAbstract && type.IsSubclassOf(typeof(MonoBehaviour)));
            script = ComponentOf(scriptType);
            foreach (FieldInfo field in scriptType.GetFields(AnyMember))
            {
                bool isInInspector = field.IsPublic || field.IsDefined(typeof(SerializeField));
                if (isInInspector && field.DeclaringType.Assembly == library) FillReference(field);
            }
        }

        // Does what someone would do by dragging things into the Inspector. A Transform there is a ground check.
        static void FillReference(FieldInfo field)
        {
            Type type = field.FieldType;
            if (type == typeof(Transform)) field.SetValue(script, new Transform { isAtFeet = true });
            else if (type == typeof(LayerMask)) field.SetValue(script, new LayerMask { value = 1 });
            else if (type.IsSubclassOf(typeof(UnityEngine.Object))) field.SetValue(script, ComponentOf(type));
        }

        public static void SetField(string name, string value)
        {
            foreach (object owner in new[] { script, body })
            {
                FieldInfo field = owner?.GetType().GetField(name, AnyMember);
                if (field == null) continue;
                field.SetValue(owner, Convert.ChangeType(value, field.FieldType));
                return;
            }
            throw new MissingFieldException($"The script and its body have no field {name}.");
        }

        // The player has any component that is asked for, except for a body other than its own.
        public static object ComponentOf(Type type)
        {
            object component;
            if (!components.TryGetValue(type, out component))
                components[type] = component = Activator.CreateInstance(type);
            return component;
        }

        // Calls the script's method of that name, if it has one.
        // The method may leave the argument out, or be a coroutine.
        public static void Send(string message, object argument = null)
        {
            MethodInfo method = script.GetType().GetMethod(message, AnyMember);
            object result = method?.Invoke(script, method.GetParameters().Length == 1 ? new[] { argument } : null);
            if (result is IEnumerator) Coroutine.Start((IEnumerator)result);
        }

        // Moves the player, and says whether the floor stopped it.
        public static bool Move(Vector3 motion)
        {
            position += motion;
            bool isStopped = motion.y < 0 && position.y <= halfHeight;
            if (isStopped) position.y = halfHeight;
            return isStopped;
        }

        // Runs one physics step, and then sends its collision message.
        public static void Simulate()
        {
            if (!(body is ISimulated)) return;
            bool wasTouchingFloor = isTouchingFloor;
            isTouchingFloor = ((ISimulated)body).Simulate(Time.fixedDeltaTime);
            if (!isTouchingFloor && !wasTouchingFloor) return;

            string phase = !wasTouchingFloor ? "Enter" : isTouchingFloor ? "Stay" : "Exit";
            if (body is Rigidbody2D) Send($"OnCollision{phase}2D", new Collision2D());
            else Send($"OnCollision{phase}", new Collision());
        }
    }
}
