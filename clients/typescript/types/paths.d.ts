export function path(fixed: TemplateStringsArray, ...values: (string | number)[]): string;
