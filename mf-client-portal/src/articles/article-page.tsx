import { getArticle } from '@ontslagportaal/contracts';
import { callQuery, Navigate, paths, useParams, useQuery } from '@ontslagportaal/shared/core';
import { BackLink, Card, chakra, Heading, Page, QueryView, Stack } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';
import { Tags } from './article-list.tsx';

export default function ArticlePage(): ReactNode {
  const t = useTexts();
  const { id = '' } = useParams();
  return (
    <QueryView
      query={useQuery(callQuery(getArticle, { params: { id } }))}
      missing={<Navigate to={paths.notFound} replace />}
    >
      {({ data: { title, description, image, tags, sections } }) => (
        <Page
          as="article"
          title={title}
          intro={description}
          above={<BackLink to={paths.home}>{t('dashboard.back')}</BackLink>}
          maxW="48rem"
          mx="auto"
        >
          <Card p="0" overflow="hidden">
            {image && (
              <chakra.img src={image} alt="" w="full" aspectRatio="16 / 9" objectFit="cover" bg="brand.subtle" />
            )}
            <Stack gap="6" p={{ base: '5', md: '10' }} fontSize={{ md: 'lg' }}>
              {sections.map(({ heading, paragraphs }) => (
                <Stack key={heading ?? paragraphs[0]} gap="3">
                  {heading && <Heading>{heading}</Heading>}
                  {paragraphs.map((paragraph) => (
                    <p key={paragraph}>{paragraph}</p>
                  ))}
                </Stack>
              ))}
              <Tags tags={tags} />
            </Stack>
          </Card>
        </Page>
      )}
    </QueryView>
  );
}
