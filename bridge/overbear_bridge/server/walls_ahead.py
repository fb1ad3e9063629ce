"""Joining the walls that came ahead of their scene, since one message could not hold them."""

from ..errors import BadInput
from ..protocol.base import MAX_WALLS
from ..protocol.messages import Sync, Walls
from ..protocol.mirror import SceneData


class WallsAhead:
    """It holds those of one scene. A scene that lacks a part is refused, and never taken short."""

    def __init__(self) -> None:
        self._parts: list[Walls] = []

    def add(self, part: Walls) -> None:
        """Raises BadInput."""
        earlier, self._parts = self._parts if part.number else [], []
        if part.number != len(earlier) or any(each.scene != part.scene for each in earlier):
            raise BadInput("number: the parts before this one have not all come")
        _check_limits([*earlier, part])
        self._parts = [*earlier, part]

    def joined_to(self, sync: Sync) -> Sync:
        """Raises BadInput."""
        if not any(scene.parts_ahead for scene in sync.scenes):
            return sync
        scenes = [self._whole(scene) if scene.parts_ahead else scene for scene in sync.scenes]
        return sync.model_copy(update={"scenes": scenes})

    def _whole(self, scene: SceneData) -> SceneData:
        ahead, self._parts = self._parts, []
        if len(ahead) != scene.parts_ahead or ahead[0].scene != scene.id:
            raise BadInput("scenes: the walls that were to come ahead have not all come")
        parts: list[Walls | SceneData] = [*ahead, scene]
        _check_limits(parts)
        walls = [wall for part in parts for wall in part.walls]
        limited = [wall for part in parts for wall in part.limited_walls]
        return scene.model_copy(update={"walls": walls, "limited_walls": limited})


def _check_limits(parts: list[Walls | SceneData]) -> None:
    for kind in ("walls", "limited_walls"):
        if sum(len(getattr(part, kind)) for part in parts) > MAX_WALLS:
            raise BadInput(f"{kind}: a scene may have {MAX_WALLS} at most")
