/** How a host lends her its model for side calls. */
export {};
