/** The parts of the D35E system that scripts/d35e/ relies on. */

interface Total {
  total: number;
}

interface ActorSystem {
  attributes: {
    hp: { value: number; max: number; temp: number | null; nonlethal: number | null };
    conditions: Record<string, boolean>;
    ac: { normal: Total };
    savingThrows: { ref: Total };
  };
}

/** A formula, a category, a target within the category, and a bonus type. */
export type BuffChange = [string, string, string, string];

interface ItemSystem {
  active?: boolean;
  buffType?: string;
  hideFromToken?: boolean;
  changes?: BuffChange[];
  changeFlags?: { loseDexToAC?: boolean };
  equipped?: boolean;
  actionType?: string;
  activation?: { type?: string };
  level?: number | string | null;
  baseWeaponType?: string;
  originalWeaponId?: string;
}

/** What an item's chat card keeps in its flags. Only an attack's has `attacks`. */
export interface CardData {
  item?: { id?: string };
  actor?: { id?: string };
  /** The ids of the scene and the token, with a dot between. A linked actor's card has none. */
  tokenId?: string | null;
  attacks?: { fumble?: boolean }[];
}

/** An attack item. Its use ends when its dialog closes, and `roll` when its card is posted. */
export interface Usable {
  use(options: object): Promise<{ roll?: Promise<unknown> } | undefined>;
}

type ActorData = Record<"character" | "npc" | "trap" | "object", ActorSystem>;
type ItemData = Record<"attack" | "buff" | "spell" | "weapon", ItemSystem>;

declare module "fvtt-types/configuration" {
  interface SystemConfig {
    Actor: { moduleSubtype: "ignore"; base: "ignore" };
    Item: { moduleSubtype: "ignore"; base: "ignore" };
  }

  interface DataConfig {
    Actor: ActorData;
    Item: ItemData;
  }

  interface SourceConfig {
    Actor: ActorData;
    Item: ItemData;
  }

  namespace Hooks {
    interface HookConfig {
      "D35E.ItemUse.preUseItem": (
        item: Item,
        actor: Actor | null,
        values: { replacementId?: string | null },
      ) => void;
      "D35E.ItemUse.preRollAllAttacks": (
        item: Item,
        rollData: {
          powerAttackBonus?: unknown;
          attackToggles?: { defensive?: boolean };
          twoWeaponPenalty?: number;
        },
        attacks: { label?: string }[],
      ) => void;
      "D35E.DamageRoll.hit": (target: Actor, values: { hit?: boolean; roll: number }) => void;
      "D35E.DamageRoll.calculateDamage": (
        target: Actor,
        values: {
          finalDamage: { damage: number; nonLethalDamage: number; incorporealMiss: boolean };
        },
      ) => void;
      "D35E.Threatened.tokenThreatened": (
        token: foundry.canvas.placeables.Token,
        threatening: foundry.canvas.placeables.Token[],
      ) => void;
    }
  }
}
