/** What another module needs to find its own copies of something that is being forgotten. */
export {};
