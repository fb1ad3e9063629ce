/** What Overbear adds to Foundry, and what Foundry's published typings lack. */

import type { api } from "../scripts/api.js";
import type { CardData } from "./d35e.js";
import type { Placement, Status, Waypoint } from "./protocol.js";

/** Travels with a token's move, from the mover's client to all others. */
export interface MoveMarks {
  overbear?: {
    /** The move is one of our own writes. */
    placed?: boolean;
    /** The mover held the key for a move that does not provoke. */
    free?: boolean;
  };
}

/** What a token's ruler is refreshed with. */
export type RulerData = Omit<
  foundry.canvas.placeables.tokens.TokenRuler.Data,
  "plannedMovement"
> & {
  plannedMovement: Record<string, { foundPath: Waypoint[] }>;
};

export interface WithRuler {
  ruler: foundry.canvas.placeables.tokens.TokenRuler;
}

/** A floor of a scene, from v14 on. */
export interface Level {
  id: string;
  parent: Scene | null;
  elevation: { base?: number; bottom: number };
}

export interface WithLevels {
  levels?: { contents: Level[] };
}

export interface EditableLevels {
  createEmbeddedDocuments(type: "Level", data: object[]): Promise<Level[]>;
  updateEmbeddedDocuments(type: "Level", changes: object[]): Promise<Level[]>;
}

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface RequiredModules {
    overbear: true;
  }

  interface ModuleConfig {
    overbear: { api: typeof api };
  }

  interface SettingConfig {
    "overbear.address": string;
    "overbear.code": string;
    "overbear.preview": boolean;
  }

  interface FlagConfig {
    Actor: {
      overbear: {
        /** The latest writes, each with the conditions that the actor had before it. */
        writes?: { id: string; had: string[] }[];
        scratch?: boolean;
      };
    };
    ChatMessage: {
      /** The public view of the card, as JSON. */
      overbear: { card?: string };
      D35E: { chatTemplateData?: CardData };
    };
    Combat: { overbear: { scratch?: boolean } };
    Combatant: {
      D35E: {
        aaoCount?: number;
        usedAaoCount?: number;
        usedAttackAction?: boolean;
        usedMoveAction?: boolean;
      };
    };
    Item: {
      overbear: { status?: Status["id"] | "swallowed"; wear?: { damage: number; broken: boolean } };
    };
    Scene: { overbear: { scratch?: boolean } };
    Token: {
      overbear: {
        /** The latest writes, each with where the token stood before it. */
        writes?: { id: string; from: Placement }[];
        /** The id of the token that this one rides. */
        mount?: string;
      };
    };
  }

  namespace Hooks {
    interface HookConfig {
      preMoveToken: (
        token: TokenDocument,
        movement: TokenDocument.MovementOperation,
        operation: MoveMarks,
      ) => boolean | void;
      moveToken: (
        token: TokenDocument,
        movement: TokenDocument.MovementOperation,
        operation: MoveMarks,
        user: User,
      ) => void;
      stopToken: (token: TokenDocument) => void;
      createLevel: (level: Level) => void;
      updateLevel: (level: Level) => void;
      deleteLevel: (level: Level) => void;
    }
  }
}
