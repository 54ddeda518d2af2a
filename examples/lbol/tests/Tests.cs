// Tests the C# class and the manual's plugin. Each argument is a file of cases, one JSON object a
// line: a request, and under each autotapper's name what it leaves, or null if it cannot pay.

using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.Serialization;
using System.Runtime.Serialization.Json;
using System.Text;
using FourthSeat;
using LBoL.Base;
using LBoL.Core.Cards;
using LBoL.Presentation.UI.Panels;

static class Tests
{
    static int passed, failed;

    static int Main(string[] files)
    {
        using (var tapper = new Autotapper())
        {
            Answers(tapper);
            foreach (var file in files) Cases(tapper, file);
        }
        Packs();
        Plugin();
        Console.WriteLine($"{passed} passed, {failed} failed");
        return failed == 0 ? 0 : 1;
    }

    static void Answers(Autotapper tapper)
    {
        Check("the default", tapper.Strategies.Single(it => it.IsDefault).Name, "lookahead");

        var request = new Request { Mana = "WWR", Pooled = "RG", Cost = "XW", XKinds = "RP" };
        var payment = tapper.Pay(request);
        Check("the zones", $"{Show(payment.Unpooled)}, {Show(payment.Pooled)}", "W leaves WR, R leaves G");
        var step = payment.Steps.Last();
        Check("a step", $"{step.Amount} {step.Kind} {step.Pooled} {step.Symbol} {step.Rule}", "1 R True {X} x");
        Check("its reason", step.Says, "X takes the pooled mana that remains");

        var lefts = Enumerable.Range(0, 40).AsParallel().WithDegreeOfParallelism(4)
            .Where(extra => tapper.Pay(new Request { Mana = new string('G', 1 + extra), Cost = "G" }).Left.Length == extra);
        Check("each thread's own answer", lefts.Count(), 40);

        Check("too little mana", tapper.Pay(new Request { Mana = "W", Cost = "2" }), null);
        CheckFails("a bad cost", () => tapper.Pay(new Request { Cost = "é" }), "cost: \"é\"");
    }

    static void Packs()
    {
        var folder = Directory.CreateDirectory(Path.Combine(Path.GetTempPath(), $"霊夢-{Guid.NewGuid()}"));
        File.WriteAllText($"{folder.FullName}/pack.toml", "name = 'mine'\nversion = '1.0.0'\napi = 1");
        File.WriteAllText($"{folder.FullName}/a.lua", @"
            autotapper 'last' { rule('last', function(choices) return choices[#choices] end) }
            autotapper 'stuck' { rule('stuck', function() while true do end end) }");
        var tapper = new Autotapper(folder.FullName);
        folder.Delete(recursive: true);

        Func<string, string> pay = name => tapper.Pay(new Request { Mana = "WG", Cost = "1", Strategy = name }).Paid;
        CheckFails("an endless script", () => pay("stuck"), "mine/a.lua:3");
        Check("a pack's autotapper", pay("last"), "G");
        tapper.Dispose();
        CheckFails("use after Dispose", () => pay("last"), nameof(ObjectDisposedException));
        CheckFails("a missing pack", () => new Autotapper(folder.FullName), folder.Name);
    }

    static void Plugin()
    {
        Call(new AutotapperPlugin(), "Awake");
        Check("plugin: the hand", Play("WWWRR", "", "1W", hand: "1R WW"), "WR + , kicked False");
        Check("plugin: the deck", Play("WWRR", "", "11", deck: "RR"), "WW + , kicked False");
        Check("plugin: a hybrid", Play("WG", "", "H"), "G + , kicked False");
        Check("plugin: a kicker", Play("R", "W", "W", kicked: "WR"), "R + W, kicked True");
        Check("plugin: a red X", Play("W", "RRG", "W", isX: true), "W + RR, kicked False");
        Check("plugin: too little mana", Play("W", "", "WW"), "left to the game");
    }

    /// <summary>Calls the plugin's two patches as the game would, and gives the payment.</summary>
    static string Play(string mana, string pooled, string cost, string hand = "", string deck = "",
        string kicked = null, bool isX = false)
    {
        Func<string, Card[]> cards = costs => costs.Split(' ').Where(it => it != "")
            .Select(it => new Card { Cost = ManaGroup.Parse(it) }).ToArray();
        var battle = new BattleController { DrawZone = cards(deck) };
        var card = new Card { Cost = ManaGroup.Parse(cost), IsXCost = isX, Battle = battle };
        Call(null, "NoteCards", new PlayBoard { CardUi = new CardUi { Cards = cards(hand).Append(card) } }, card);

        var kickerCost = kicked == null ? (ManaGroup?)null : ManaGroup.Parse(kicked);
        object[] args =
        {
            ManaGroup.Parse(mana), ManaGroup.Parse(pooled), card.Cost, kickerCost, true, isX ? card : null,
            false, default(ManaGroup), default(ManaGroup), false,
        };
        if ((bool)Call(null, "Pay", args) || !(bool)args[9]) return "left to the game";
        return $"{((ManaGroup)args[7]).Letters} + {((ManaGroup)args[8]).Letters}, kicked {args[6]}";
    }

    static object Call(AutotapperPlugin plugin, string method, params object[] args) =>
        typeof(AutotapperPlugin).GetMethod(method, BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance)
            .Invoke(plugin, args);

    [DataContract]
    sealed class Lefts
    {
        [DataMember(Name = "lbol", IsRequired = true)] public string Lbol { get; set; }
        [DataMember(Name = "lbol-alternative", IsRequired = true)] public string Alternative { get; set; }
        [DataMember(Name = "lookahead", IsRequired = true)] public string Lookahead { get; set; }
    }

    static void Cases(Autotapper tapper, string file)
    {
        var lines = File.ReadAllLines(file);
        Check($"{file} has cases", lines.Any(), true);
        foreach (var line in lines)
        {
            var lefts = Parse<Lefts>(line);
            Case(tapper, line, "lbol", lefts.Lbol);
            Case(tapper, line, "lbol-alternative", lefts.Alternative);
            Case(tapper, line, "lookahead", lefts.Lookahead);
            Case(tapper, line, "foresight", lefts.Lookahead); // The cases have no deck.
        }
    }

    /// <summary>Besides what is left, each zone must add up to what it held.</summary>
    static void Case(Autotapper tapper, string line, string strategy, string left)
    {
        var request = Parse<Request>(line);
        request.Strategy = strategy;
        var payment = tapper.Pay(request);
        var actual = payment == null ? null : $"{payment.Left} of {Held(payment.Unpooled)}+{Held(payment.Pooled)}";
        var expected = left == null ? null : $"{left} of {Sorted(request.Mana)}+{Sorted(request.Pooled)}";
        Check($"{strategy} on {line}", actual, expected);
    }

    static string Held(Zone zone) => Sorted(zone.Paid + zone.Left);

    static string Sorted(string mana) => string.Concat((mana ?? "").OrderBy(letter => letter));

    static string Show(Zone zone) => $"{zone.Paid} leaves {zone.Left}";

    static T Parse<T>(string json) =>
        (T)new DataContractJsonSerializer(typeof(T)).ReadObject(new MemoryStream(Encoding.UTF8.GetBytes(json)));

    static void Check(string what, object actual, object expected)
    {
        if (Equals(actual, expected))
        {
            passed++;
            return;
        }
        failed++;
        Console.WriteLine($"FAIL {what}: expected {expected ?? "null"}, and got {actual ?? "null"}");
    }

    static void CheckFails(string what, Action action, string reason)
    {
        var error = "no exception";
        try { action(); }
        catch (Exception thrown) { error = thrown.ToString(); }
        Check(what, error.Contains(reason) ? reason : error, reason);
    }
}
