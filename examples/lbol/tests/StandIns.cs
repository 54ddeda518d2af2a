// Just enough of the names of LBoL, BepInEx and Harmony to compile and call the manual's plugin.
// They show that it uses Autotapper.cs rightly. They cannot show that it fits the real game.

using System;
using System.Collections.Generic;
using System.Linq;
using LBoL.Base;
using LBoL.Core.Cards;

namespace BepInEx
{
    public class BepInPlugin : Attribute
    {
        public BepInPlugin(string id, string name, string version) { }
    }

    public class BaseUnityPlugin
    {
        protected Logging.ManualLogSource Logger { get; } = new Logging.ManualLogSource();
    }
}

namespace BepInEx.Logging
{
    public class ManualLogSource
    {
        public void LogError(object error) => Console.Error.WriteLine(error);
    }
}

namespace HarmonyLib
{
    public class HarmonyPrefix : Attribute { }

    public class HarmonyPatch : Attribute
    {
        public HarmonyPatch(Type type, string method) { }
    }

    public static class Harmony
    {
        public static void CreateAndPatchAll(Type patches) { }
    }
}

namespace LBoL.Base
{
    public enum ManaColor { W, U, B, R, G, C, P }

    public static class ManaColors
    {
        public static readonly ManaColor[] WUBRGCP = (ManaColor[])Enum.GetValues(typeof(ManaColor));

        public static char ToShortName(this ManaColor color) => color.ToString()[0];
    }

    /// <summary>Held as letters: 1 for each generic mana, and H for each {R/G}.</summary>
    public struct ManaGroup
    {
        public static readonly ManaColor[][] HybridColors = { new[] { ManaColor.R, ManaColor.G } };

        public string Letters;

        public int Any => Count('1');
        public int Hybrid => Count('H');
        public int HybridColor => 0;
        public int this[ManaColor color] => Count(color.ToShortName());

        public static ManaGroup Parse(string letters) => new ManaGroup { Letters = letters };

        public static ManaGroup operator -(ManaGroup all, ManaGroup part) =>
            Parse(part.Letters.Aggregate(all.Letters, (rest, one) => rest.Remove(rest.IndexOf(one), 1)));

        int Count(char letter) => Letters.Count(other => other == letter);
    }
}

namespace LBoL.Core.Cards
{
    public interface IXCostFilter
    {
        ManaGroup GetXCostFromPooled(ManaGroup pooledMana);
    }

    public class BattleController
    {
        public IEnumerable<Card> DrawZone;
    }

    /// <summary>If it has an X, that takes only red mana.</summary>
    public class Card : IXCostFilter
    {
        public BattleController Battle;
        public ManaGroup Cost;
        public bool IsXCost;

        public ManaGroup XCostRequiredMana => Cost;

        public ManaGroup GetXCostFromPooled(ManaGroup pooledMana) =>
            ManaGroup.Parse(new string('R', pooledMana[ManaColor.R]));
    }
}

namespace LBoL.Presentation.UI.Panels
{
    public class BattleManaPanel { }

    public class HandCard
    {
        public Card Card;
    }

    public class CardUi
    {
        public IEnumerable<Card> Cards;

        public IEnumerable<HandCard> GetUnpendingHands() => Cards.Select(it => new HandCard { Card = it });
    }

    public class PlayBoard
    {
        public CardUi CardUi;
    }
}
