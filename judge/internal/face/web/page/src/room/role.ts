// Whose page this is. The server writes it into the body.
export const role = document.body.dataset.role as "learner" | "guest" | "host";

export const isGuest = role === "guest";
export const inRoom = role !== "learner";
