/** Stylesheets are imported for their effect, and the bundler links them. */
declare module '*.css';
