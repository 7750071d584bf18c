export class RouteDesk {}
