/** Why one server could not be asked. The message completes "the server …", and may hold secrets. */
export class ServerFailure extends Error {}
