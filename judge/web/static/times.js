// Times in the reader's own zone, in text and in forms.

const format = new Intl.DateTimeFormat(undefined, {
  ...{ year: "numeric", month: "short", day: "numeric" },
  ...{ hour: "numeric", minute: "2-digit", timeZoneName: "short" },
});
const MINUTE = 60_000;

export function localiseTimes() {
  for (const time of document.querySelectorAll("time")) {
    time.textContent = format.format(new Date(time.dateTime));
  }
}

// The page gives a field its time in UTC, and gets it back with its zone.
for (const field of document.querySelectorAll("[type=datetime-local]")) {
  const given = field.defaultValue && new Date(`${field.defaultValue}Z`);
  if (given) field.value = new Date(given - given.getTimezoneOffset() * MINUTE).toISOString().slice(0, 19);
  const shown = field.value;
  field.form.addEventListener("formdata", ({ formData }) => {
    // A time left alone stays as it was, even in the hour that the clocks repeat.
    const time = field.value === shown ? given : new Date(field.value);
    if (time?.valueOf()) formData.set(field.name, time.toISOString());
    else if (field.validity.badInput) formData.set(field.name, "half typed"); // which is refused
  });
}

for (const name of document.querySelectorAll("[data-zone]")) {
  name.textContent = format.resolvedOptions().timeZone;
}
localiseTimes();
