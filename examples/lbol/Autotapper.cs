// Fourth Seat's autotappers for C#, over the library in fourthseat_tap.h. docs/lbol.md is the manual.

using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.InteropServices;
using System.Runtime.Serialization;
using System.Runtime.Serialization.Json;

namespace FourthSeat
{
    /// <summary>A cost to pay. Mana is one letter each (WUBRGCP), and a cost is like "X1W{R/G}".</summary>
    [DataContract]
    public sealed class Request
    {
        /// <summary>The mana that is not pooled.</summary>
        [DataMember(Name = "mana")] public string Mana = "";
        /// <summary>The mana that the player has set aside to be spent first.</summary>
        [DataMember(Name = "pooled")] public string Pooled;
        [DataMember(Name = "cost")] public string Cost = "0";
        /// <summary>The value of X. Without one, X takes the pooled mana that remains.</summary>
        [DataMember(Name = "x")] public int? X;
        /// <summary>The only kinds that X takes, such as "WUP". With null, it takes every kind.</summary>
        [DataMember(Name = "x_kinds")] public string XKinds;
        /// <summary>An optional cost on top of Cost. It is paid if the pooled mana alone pays both.</summary>
        [DataMember(Name = "kicker")] public string Kicker;
        /// <summary>Whether to pay the kicker also when that takes unpooled mana.</summary>
        [DataMember(Name = "prefer_kicker")] public bool PreferKicker;
        /// <summary>The costs of the other cards in hand.</summary>
        [DataMember(Name = "hand")] public string[] Hand;
        /// <summary>The costs of the cards that could be drawn next, in any order.</summary>
        [DataMember(Name = "deck")] public string[] Deck;
        /// <summary>The autotapper's name. With null, the default one pays.</summary>
        [DataMember(Name = "strategy")] public string Strategy;
    }

    /// <summary>How a cost was paid.</summary>
    [DataContract]
    public sealed class Payment
    {
        /// <summary>What was spent from both zones.</summary>
        [DataMember(Name = "paid")] public string Paid { get; private set; }
        /// <summary>What remains in both zones.</summary>
        [DataMember(Name = "left")] public string Left { get; private set; }
        [DataMember(Name = "pooled")] public Zone Pooled { get; private set; }
        [DataMember(Name = "unpooled")] public Zone Unpooled { get; private set; }
        /// <summary>Whether the kicker was paid too.</summary>
        [DataMember(Name = "kicked")] public bool Kicked { get; private set; }
        /// <summary>All that was spent, in order, with the reasons.</summary>
        [DataMember(Name = "steps")] public Step[] Steps { get; private set; }
    }

    /// <summary>What became of the pooled mana, or of the unpooled.</summary>
    [DataContract]
    public sealed class Zone
    {
        [DataMember(Name = "paid")] public string Paid { get; private set; }
        [DataMember(Name = "left")] public string Left { get; private set; }
    }

    /// <summary>Mana of one kind, spent for one reason.</summary>
    [DataContract]
    public sealed class Step
    {
        [DataMember(Name = "kind")] public string Kind { get; private set; }
        [DataMember(Name = "amount")] public int Amount { get; private set; }
        [DataMember(Name = "pooled")] public bool Pooled { get; private set; }
        /// <summary>The symbol that each mana paid, such as "{1}".</summary>
        [DataMember(Name = "symbol")] public string Symbol { get; private set; }
        /// <summary>The name of the rule that chose it.</summary>
        [DataMember(Name = "rule")] public string Rule { get; private set; }
        /// <summary>That rule in words.</summary>
        [DataMember(Name = "says")] public string Says { get; private set; }
    }

    /// <summary>An autotapper that a request may name.</summary>
    [DataContract]
    public sealed class Strategy
    {
        [DataMember(Name = "name")] public string Name { get; private set; }
        [DataMember(Name = "help")] public string Help { get; private set; }
        [DataMember(Name = "default")] public bool IsDefault { get; private set; }
    }

    /// <summary>A request is wrong, a pack does not load, or a script failed.</summary>
    public sealed class AutotapperException : Exception
    {
        public AutotapperException(string message) : base(message) { }
    }

    /// <summary>Chooses which mana pays a cost. Make one and keep it; any thread may use it.</summary>
    public sealed class Autotapper : IDisposable
    {
        readonly Native.Tapper tapper;

        /// <summary>Loads the built-in autotappers, and those of these folders or installed packs.</summary>
        /// <exception cref="AutotapperException">A pack does not load.</exception>
        public Autotapper(params string[] packs)
        {
            IntPtr answer;
            tapper = Native.fourthseat_tap_open(Write(new Options { Packs = packs }), out answer);
            var outcome = Read<Outcome>(Take(answer));
            if (!outcome.Ok) throw new AutotapperException(outcome.Error);
            Strategies = outcome.Strategies;
        }

        public IReadOnlyList<Strategy> Strategies { get; }

        /// <summary>The payment, or null if there is not the mana.</summary>
        /// <exception cref="AutotapperException">The request is wrong, or a script failed.</exception>
        public Payment Pay(Request request)
        {
            var answer = Take(Native.fourthseat_tap_pay(tapper, Write(request)));
            var outcome = Read<Outcome>(answer);
            if (outcome.Ok) return Read<Payment>(answer);
            if (outcome.Unpayable) return null;
            throw new AutotapperException(outcome.Error);
        }

        public void Dispose() => tapper.Dispose();

        /// <summary>JSON as a C string. The marshaller's own strings are not UTF-8 on Windows.</summary>
        static byte[] Write<T>(T value)
        {
            var json = new MemoryStream();
            new DataContractJsonSerializer(typeof(T)).WriteObject(json, value);
            json.WriteByte(0);
            return json.ToArray();
        }

        static T Read<T>(byte[] json) =>
            (T)new DataContractJsonSerializer(typeof(T)).ReadObject(new MemoryStream(json));

        /// <summary>Copies an answer, and frees it.</summary>
        static byte[] Take(IntPtr answer)
        {
            var length = 0;
            while (Marshal.ReadByte(answer, length) != 0) length++;
            var json = new byte[length];
            Marshal.Copy(answer, json, 0, length);
            Native.fourthseat_tap_free(answer);
            return json;
        }

        [DataContract]
        sealed class Options
        {
            [DataMember(Name = "packs")] public string[] Packs { get; set; }
        }

        [DataContract]
        sealed class Outcome
        {
            [DataMember(Name = "ok")] public bool Ok { get; set; }
            [DataMember(Name = "error")] public string Error { get; set; }
            [DataMember(Name = "unpayable")] public bool Unpayable { get; set; }
            [DataMember(Name = "strategies")] public Strategy[] Strategies { get; set; }
        }
    }

    static class Native
    {
        const string Library = "fourthseat_tap";

        public sealed class Tapper : SafeHandle
        {
            public Tapper() : base(IntPtr.Zero, ownsHandle: true) { }

            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle()
            {
                fourthseat_tap_close(handle);
                return true;
            }
        }

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Tapper fourthseat_tap_open(byte[] options, out IntPtr answer);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr fourthseat_tap_pay(Tapper tapper, byte[] request);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void fourthseat_tap_free(IntPtr answer);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        static extern void fourthseat_tap_close(IntPtr tapper);
    }
}
