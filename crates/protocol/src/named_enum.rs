/// The rules' [`id_enum`](rules::id_enum), with a schema for the OpenAPI document.
macro_rules! named_enum {
    (
        $(#[$outer:meta])*
        pub enum $name:ident { $($(#[$inner:meta])* $variant:ident = $id:tt,)+ }
    ) => {
        rules::id_enum! {
            #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
            $(#[$outer])*
            pub enum $name as "value" {
                $($(#[$inner])* #[cfg_attr(feature = "openapi", schema(rename = $id))] $variant = $id,)+
            }
        }
    };
}
