export class WaypointDesk {}
