// Whose page this is. Only `judge host` names a role.
export const role = document.body.dataset.role as "host" | "guest" | undefined;

export const isGuest = role === "guest";
